import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { BatchFragment } from "../api/generated";

const PARTS = [
  ["completed", "COMPLETED"],
  ["failed", "FAILED"],
  ["aborted", "ABORTED"],
  ["running", "RUNNING"],
  ["waiting", "WAITING"],
  ["recovering", "RECOVERING"],
  ["accepted", "ACCEPTED"],
] as const;

export function Tally({ counts }: Pick<BatchFragment, "counts">): ReactNode {
  const { t } = useTranslation();
  const parts = PARTS.filter(([name]) => counts[name] > 0);
  return (
    <span className="tally">
      <span className="meter">
        {parts.map(([name]) => (
          <span key={name} className={name} style={{ flexGrow: counts[name] }} />
        ))}
      </span>
      <small>
        {parts
          .map(([name, status]) => `${t(`status.${status}`)} ${String(counts[name])}`)
          .join(" · ")}
      </small>
    </span>
  );
}
