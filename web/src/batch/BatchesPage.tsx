import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import {
  BatchChangesDocument,
  BatchesDocument,
  type BatchFragment,
  type BatchesQuery,
} from "../api/generated";
import { useLiveList, type ListSource } from "../api/list";
import { useViewer } from "../app/viewer";
import { Opener } from "../ui/Dialog";
import { List } from "../ui/List";
import { Mark, PrivateMark, Time } from "../ui/marks";
import { Name } from "../ui/Name";
import { Page } from "../ui/Page";
import { nameOfBatch } from "./name";
import { Tally } from "./Tally";

const BATCHES: ListSource<BatchesQuery, object, BatchFragment> = {
  query: BatchesDocument,
  pageOf: (data) => data.batches,
  subscription: BatchChangesDocument,
  timeOf: (batch) => batch.createdAt,
};

export function BatchesPage(): ReactNode {
  const { t } = useTranslation();
  const start = useViewer().actions.includes("CREATE_BATCH") && (
    <Opener kind="batch" className="primary">
      <Plus />
      {t("batch.new")}
    </Opener>
  );
  return (
    <Page title={t("shell.batches")} actions={start} isFitted>
      <List list={useLiveList(BATCHES, {})} label={t("shell.batches")} empty={t("batch.none")}>
        {({ id, title, agent, ended, visibility, owner, createdAt, counts }) => (
          <Link className="entry batch" to={`/batches/${id}`}>
            <span>
              <Mark tone={ended ? "neutral" : "busy"}>
                {t(ended ? "batch.ended" : "work.unfinished")}
              </Mark>
            </span>
            <span className="name">
              <span className="clip">{nameOfBatch({ id, title }, t)}</span>
              <small>{agent}</small>
              <PrivateMark visibility={visibility} />
            </span>
            <Tally counts={counts} />
            <span className="clip muted">
              <Name of={owner} />
            </span>
            <Time at={createdAt} />
          </Link>
        )}
      </List>
    </Page>
  );
}
