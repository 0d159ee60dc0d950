import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { BatchesDocument } from "../api/generated";
import { POLL, usePages } from "../api/read";
import { useViewer } from "../app/viewer";
import { Opener } from "../ui/Dialog";
import { Mark, PrivateMark, Time, short } from "../ui/marks";
import { Page } from "../ui/Page";
import { Listed } from "../ui/states";
import { Tally } from "./Tally";

export function BatchesPage(): ReactNode {
  const { t } = useTranslation();
  const start = useViewer().mayDelegate && (
    <Opener kind="batch" className="primary">
      <Plus />
      {t("batch.new")}
    </Opener>
  );
  return (
    <Page title={t("shell.batches")} actions={start}>
      <Listed
        paged={usePages(BatchesDocument, {}, (data) => data.batches, POLL)}
        empty={t("batch.none")}
      >
        {(batches) => (
          <div className="panel">
            {batches.map(({ id, ended, visibility, owner, createdAt, counts }) => (
              <Link key={id} className="entry batch" to={`/batches/${id}`}>
                <span>
                  <Mark tone={ended ? "neutral" : "busy"}>
                    {t(ended ? "batch.ended" : "work.unfinished")}
                  </Mark>
                </span>
                <span className="name">
                  {t("batch.name", { id: short(id) })}
                  <PrivateMark visibility={visibility} />
                </span>
                <Tally counts={counts} />
                <span className="clip muted">{owner}</span>
                <Time at={createdAt} />
              </Link>
            ))}
          </div>
        )}
      </Listed>
    </Page>
  );
}
