import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import stripAnsi from "strip-ansi";

const PREVIEW_CHARACTERS = 4000;

/** Text as it is, or a value as JSON. The rest of a long one comes on request. */
export function Verbatim({
  of,
  startsWhole = false,
}: {
  of: unknown;
  startsWhole?: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const [isWhole, setWhole] = useState(startsWhole);
  const text = typeof of === "string" ? stripAnsi(of) : JSON.stringify(of, null, 2);
  const isCut = !isWhole && text.length > PREVIEW_CHARACTERS;
  return (
    <div>
      <pre>{isCut ? `${text.slice(0, PREVIEW_CHARACTERS)}…` : text}</pre>
      {isCut && (
        <button
          className="link"
          onClick={() => {
            setWhole(true);
          }}
        >
          {t("action.showAll")}
        </button>
      )}
    </div>
  );
}

export function firstLine(text: string): string {
  return text.trimStart().slice(0, 200).split("\n")[0] ?? "";
}
