import { Wrench } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Mark } from "../ui/marks";
import { Verbatim, firstLine } from "../ui/Verbatim";
import type { ContentOf } from "./rows";

interface ToolProps {
  /** Absent while it lies before what has been loaded. */
  call?: ContentOf<"ToolCall">;
  result?: ContentOf<"ToolResult">;
  startsOpen?: boolean;
}

export function Tool({ call, result, startsOpen = false }: ToolProps): ReactNode {
  const { t } = useTranslation();
  const [isOpen, setOpen] = useState(startsOpen);
  const part = (label: string, value: unknown): ReactNode =>
    value !== null &&
    value !== undefined && (
      <div role="group" aria-label={label}>
        <small>{label}</small>
        <Verbatim of={value} startsWhole={startsOpen} />
      </div>
    );
  return (
    <details
      open={startsOpen}
      className={call?.group ? "fold tool grouped" : "fold tool"}
      onToggle={(event) => {
        setOpen(event.currentTarget.open);
      }}
    >
      <summary>
        <Wrench />
        <strong className="clip">{call?.tool ?? t("log.toolResult")}</strong>
        <small className="clip grow">{gist(call?.input)}</small>
        {result ? (
          <Mark tone={result.failed ? "bad" : "good"}>
            {t(result.failed ? "status.FAILED" : "log.returned")}
          </Mark>
        ) : (
          <Mark tone="neutral">{t("log.noResult")}</Mark>
        )}
      </summary>
      {isOpen && part(t("log.input"), call?.input)}
      {isOpen && part(t("log.output"), result?.output)}
    </details>
  );
}

/** The first plain value, which tends to be the command or the path. */
function gist(input: unknown): string {
  const values = typeof input === "object" && input ? Object.values(input) : [input];
  const plain: unknown = values.find((value) => ["string", "number"].includes(typeof value));
  return typeof plain === "string" || typeof plain === "number" ? firstLine(String(plain)) : "";
}
