import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import {
  CollaborationChangesDocument,
  CollaborationsDocument,
  type CollaborationFragment,
  type CollaborationsQuery,
} from "../api/generated";
import { useLiveList, type ListSource } from "../api/list";
import { useViewer } from "../app/viewer";
import { Opener } from "../ui/Dialog";
import { List } from "../ui/List";
import { Guarded, PrivateMark, Time, short } from "../ui/marks";
import { Page } from "../ui/Page";
import { Standing } from "./Standing";

const COLLABORATIONS: ListSource<CollaborationsQuery, object, CollaborationFragment> = {
  query: CollaborationsDocument,
  pageOf: (data) => data.collaborations,
  subscription: CollaborationChangesDocument,
  timeOf: (collaboration) => collaboration.createdAt,
};

export function CollaborationsPage(): ReactNode {
  const { t } = useTranslation();
  const create = useViewer().actions.includes("CREATE_COLLABORATION") && (
    <Opener kind="collaborate" className="primary">
      <Plus />
      {t("collaboration.new")}
    </Opener>
  );
  return (
    <Page title={t("shell.collaborations")} actions={create} isFitted>
      <List
        list={useLiveList(COLLABORATIONS, {})}
        label={t("shell.collaborations")}
        empty={t("collaboration.none")}
      >
        {(row) => <Row row={row} />}
      </List>
    </Page>
  );
}

function Row({ row }: { row: CollaborationFragment }): ReactNode {
  const { t } = useTranslation();
  const { id, access, title, visibility, implementer, owner, round, updatedAt } = row;
  return (
    <Link className="entry" to={`/collaborations/${id}`}>
      <Standing of={row} />
      <span className="name">
        <span className="clip">{title ?? t("collaboration.withheld", { id: short(id) })}</span>
        <PrivateMark visibility={visibility} />
        {round && <small>{t("collaboration.round", round)}</small>}
      </span>
      <span className="clip">
        <Guarded access={access}>{implementer}</Guarded>
      </span>
      <span className="clip muted">
        <Guarded access={access}>{owner}</Guarded>
      </span>
      <Time at={updatedAt} />
    </Link>
  );
}
