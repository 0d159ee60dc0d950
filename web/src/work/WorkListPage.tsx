import { Plus } from "lucide-react";
import { type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { useLiveList } from "../api/list";
import { useViewer } from "../app/viewer";
import { Opener } from "../ui/Dialog";
import { List } from "../ui/List";
import { Page } from "../ui/Page";
import { Presence } from "./agents";
import { WorkFilters, useWorkFilter } from "./filters";
import { WORK } from "./work";
import { WorkRow } from "./WorkRow";

export function WorkListPage(): ReactNode {
  const { t } = useTranslation();
  const { actions } = useViewer();
  const filter = useWorkFilter();
  const list = useLiveList(WORK, { filter });
  const isNarrowed = Boolean(filter.statuses ?? filter.agent ?? filter.labels ?? filter.requester);

  const delegate = actions.includes("DELEGATE") && (
    <Opener kind="delegate" className="primary">
      <Plus />
      {t("work.delegate")}
    </Opener>
  );
  const empty =
    isNarrowed || filter.waitingForMe ? (
      <>
        <p>{t(isNarrowed ? "work.noMatch" : "work.noneWaiting")}</p>
        <Link to="/">{t("work.clearFilters")}</Link>
      </>
    ) : (
      t("work.none")
    );
  return (
    <Page title={t("shell.work")} actions={delegate} isFitted>
      <Presence />
      <WorkFilters />
      <List list={list} label={t("shell.work")} empty={empty}>
        {(work) => <WorkRow work={work} />}
      </List>
    </Page>
  );
}
