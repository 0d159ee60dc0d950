import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router";
import { BatchesDocument } from "../api/generated";
import { usePages } from "../api/read";
import { Dialog } from "../ui/Dialog";
import { Time } from "../ui/marks";
import { Listed } from "../ui/states";
import { nameOfBatch } from "./name";

export function CompareDialog({ id }: { id: string }): ReactNode {
  const { t } = useTranslation();
  const batches = usePages(BatchesDocument, {}, (data) => data.batches);
  const data = batches.data?.filter((other) => other.id !== id);
  return (
    <Dialog title={t("comparison.choose")}>
      <Listed paged={{ ...batches, data }} empty={t("comparison.noOther")}>
        {(others) => (
          <ul className="stack tight">
            {others.map((other) => (
              <li key={other.id} className="row nowrap">
                <Link className="clip" to={`/batches/${id}/compare/${other.id}`} replace>
                  {nameOfBatch(other, t)}
                </Link>
                <small className="clip grow">{other.agent}</small>
                <Time at={other.createdAt} />
              </li>
            ))}
          </ul>
        )}
      </Listed>
    </Dialog>
  );
}
