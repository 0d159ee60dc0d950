import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ChangesLinkFragment } from "../api/generated";
import { Opener } from "../ui/Dialog";
import { Mark } from "../ui/marks";

export function Counts(of: { additions: number; deletions: number }): ReactNode {
  return (
    <span className="counts">
      <ins>+{of.additions}</ins> <del>−{of.deletions}</del>
    </span>
  );
}

export function ChangesLink({ changes }: { changes: ChangesLinkFragment | null }): ReactNode {
  const { t } = useTranslation();
  if (!changes || !(changes.conversation.fileCount || changes.problem)) return null;
  return (
    <span className="row">
      <Opener kind="changes" id={changes.runId} className="link">
        {t("code.changedFiles", { files: changes.conversation.fileCount })}
      </Opener>
      <Counts {...changes.conversation} />
      {changes.problem && <Mark tone="asking">{t("code.incomplete")}</Mark>}
    </span>
  );
}
