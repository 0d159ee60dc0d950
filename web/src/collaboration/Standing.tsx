import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CollaborationFragment } from "../api/generated";
import { Status } from "../ui/marks";

/** A status is only what was reported, so the work that is due to report comes first. */
export function Standing({ of: { status, work } }: { of: CollaborationFragment }): ReactNode {
  const { t } = useTranslation();
  if (!work) return <Status of={status} />;
  return (
    <span className="status">
      <Status of={work.status} />
      <small>{t("collaboration.reported", { status: t(`status.${status}`) })}</small>
    </span>
  );
}
