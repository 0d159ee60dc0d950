import { Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { BudgetsDocument, SetBudgetDocument, type BudgetFragment } from "../api/generated";
import { useRead } from "../api/read";
import { useWrite } from "../api/write";
import { useViewer } from "../app/viewer";
import { Table } from "../ui/Table";
import { Dialog, Opener } from "../ui/Dialog";
import { Field, Form, numberOf } from "../ui/Form";
import { Dollars, Mark } from "../ui/marks";
import { useOverlays } from "../ui/overlays";
import { Page } from "../ui/Page";
import { Empty, Loaded } from "../ui/states";
import { Holder } from "./Warnings";

const HOLDERS = ["workspace", "agent", "person"] as const;

export function BudgetsPage(): ReactNode {
  const { t, i18n } = useTranslation();
  const isAdmin = useViewer().actions.includes("ADMINISTER");
  const count = (tokens: number): string => tokens.toLocaleString(i18n.language);
  const add = isAdmin && (
    <Opener kind="budget" className="primary">
      <Plus />
      {t("budget.set")}
    </Opener>
  );
  const change = ({ id }: BudgetFragment): ReactNode => (
    <Opener kind="budget" id={id}>
      {t("budget.change")}
    </Opener>
  );
  const dollars = ({ spent, costUsd, uncountedAgents: agents }: BudgetFragment): ReactNode => (
    <span className="status">
      <span>
        <Dollars of={spent.costUsd} />
        {costUsd !== null && (
          <>
            {" "}
            / <Dollars of={costUsd} />
          </>
        )}
      </span>
      {agents.length > 0 && <small>{t("budget.uncounted", { agents: agents.join(", ") })}</small>}
    </span>
  );
  return (
    <Page title={t("shell.budgets")} actions={add}>
      <p className="muted">{t("budget.about")}</p>
      <Loaded reading={useRead(BudgetsDocument, {})}>
        {({ budgets }) =>
          budgets.length ? (
            <Table
              rows={budgets}
              keyOf={({ id }) => id}
              columns={[
                [t("budget.holder"), (it) => <Holder of={it} />],
                [t("budget.dollars"), dollars],
                [
                  t("budget.tokens"),
                  (it) =>
                    count(it.spent.tokens) + (it.tokens === null ? "" : ` / ${count(it.tokens)}`),
                ],
                [
                  t("budget.spent"),
                  ({ warning, percent }) => (
                    <Mark
                      tone={warning === 100 ? "bad" : warning ? "asking" : "good"}
                    >{`${String(percent)}%`}</Mark>
                  ),
                ],
                [t("budget.resets"), (it) => new Date(it.resetsAt).toLocaleString(i18n.language)],
              ]}
              action={isAdmin ? change : undefined}
            />
          ) : (
            <Empty>{t("budget.none")}</Empty>
          )
        }
      </Loaded>
    </Page>
  );
}

/** With an id, it changes that budget. */
export function BudgetDialog({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Dialog title={t("budget.set")}>
      <Loaded reading={useRead(BudgetsDocument, {})}>
        {({ budgets }) => <BudgetForm old={budgets.find((it) => it.id === id)} />}
      </Loaded>
    </Dialog>
  );
}

function BudgetForm({ old }: { old: BudgetFragment | undefined }): ReactNode {
  const { t } = useTranslation();
  const { closeTop } = useOverlays();
  const set = useWrite(SetBudgetDocument, { isKeyed: false });
  const [holder, setHolder] = useState("workspace");
  // With neither amount, the form for a new budget would remove one that exists.
  const [tokens, setTokens] = useState(String(old?.tokens ?? ""));
  return (
    <Form
      action={t("terms.save")}
      writing={set}
      onSubmit={(field) => {
        const named = (name: string): string | null => field(name).trim() || null;
        const { agent, person } = old ?? { agent: named("agent"), person: named("person") };
        const most = { costUsd: numberOf(field("costUsd")), tokens: numberOf(field("tokens")) };
        set.send({ agent, person, ...most }, closeTop);
      }}
    >
      {old ? (
        <p>
          <Holder of={old} /> · {t("budget.removeHint")}
        </p>
      ) : (
        <div className="pair">
          <Field label={t("budget.holder")}>
            <select
              value={holder}
              onChange={({ target }) => {
                setHolder(target.value);
              }}
            >
              {HOLDERS.map((name) => (
                <option key={name} value={name}>
                  {t(`budget.holders.${name}`)}
                </option>
              ))}
            </select>
          </Field>
          {holder !== "workspace" && (
            <Field label={t(holder === "agent" ? "term.agent" : "budget.subject")}>
              <input name={holder} required pattern=".*\S.*" />
            </Field>
          )}
        </div>
      )}
      <div className="pair">
        <Field label={t("budget.dollars")}>
          <input
            name="costUsd"
            type="number"
            step="any"
            required={!old && !tokens}
            defaultValue={old?.costUsd ?? ""}
          />
        </Field>
        <Field label={t("budget.tokens")}>
          <input
            name="tokens"
            type="number"
            value={tokens}
            onChange={({ target }) => {
              setTokens(target.value);
            }}
          />
        </Field>
      </div>
    </Form>
  );
}
