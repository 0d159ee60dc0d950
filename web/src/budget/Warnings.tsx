import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import {
  BudgetWarningsDocument,
  type BudgetFragment,
  type BudgetWarningsSubscription,
} from "../api/generated";
import { useFollow } from "../api/read";
import { useViewer } from "../app/viewer";
import { Name } from "../ui/Name";

/** More would push the page out of sight. */
const SHOWN = 2;

/** The budgets that run low, of those that the viewer's work may count toward. */
export function BudgetWarnings(): ReactNode {
  const { t } = useTranslation();
  const { subject } = useViewer();
  const { data } = useFollow(
    BudgetWarningsDocument,
    {},
    (_: BudgetWarningsSubscription["budgets"] | undefined, data) => data.budgets,
  );
  return data
    ?.filter(({ warning, person }) => warning && (person ?? subject) === subject)
    .sort((a, b) => Number(b.warning) - Number(a.warning))
    .slice(0, SHOWN)
    .map((budget) => (
      <p key={budget.id} className="banner">
        <Link to="/budgets">
          <Holder of={budget} />
        </Link>
        {" · "}
        {t(budget.warning === 100 ? "budget.allSpent" : "budget.low", { percent: budget.warning })}
      </p>
    ));
}

export function Holder({ of }: { of: Pick<BudgetFragment, "agent" | "person"> }): ReactNode {
  const { t } = useTranslation();
  if (of.person) return <Name of={of.person} />;
  return of.agent ? t("budget.ofAgent", { agent: of.agent }) : t("account.workspace");
}
