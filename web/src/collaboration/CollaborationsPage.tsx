import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { CollaborationsDocument } from "../api/generated";
import { POLL, usePages } from "../api/read";
import { useViewer } from "../app/viewer";
import { Opener } from "../ui/Dialog";
import { Guarded, PrivateMark, Status, Time, short } from "../ui/marks";
import { Page } from "../ui/Page";
import { Listed } from "../ui/states";

export function CollaborationsPage(): ReactNode {
  const { t } = useTranslation();
  const create = useViewer().mayDelegate && (
    <Opener kind="collaborate" className="primary">
      <Plus />
      {t("collaboration.new")}
    </Opener>
  );
  return (
    <Page title={t("shell.collaborations")} actions={create}>
      <Listed
        paged={usePages(CollaborationsDocument, {}, (data) => data.collaborations, POLL)}
        empty={t("collaboration.none")}
      >
        {(all) => (
          <div className="panel">
            {all.map(
              ({ id, status, access, title, visibility, implementer, owner, round, updatedAt }) => (
                <Link key={id} className="entry" to={`/collaborations/${id}`}>
                  <Status of={status} />
                  <span className="name">
                    <span className="clip">
                      {title ?? t("collaboration.withheld", { id: short(id) })}
                    </span>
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
              ),
            )}
          </div>
        )}
      </Listed>
    </Page>
  );
}
