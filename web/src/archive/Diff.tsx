import { diffLines } from "diff";
import { useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";

/** The time that a diff takes grows with the square of its edits. */
const EDITS = 2000;
const CONTEXT_LINES = 3;

/** Two texts side by side, with long stretches that they share left out. */
export function Diff({ left, right }: { left: string; right: string }): ReactNode {
  const { t } = useTranslation();
  const rows = useMemo(() => rowsOf(left, right), [left, right]);
  if (left === right) return <p className="muted">{t("compare.same")}</p>;
  if (rows.every(({ shared }) => shared !== undefined))
    return <p className="muted">{t("compare.lineEnds")}</p>;
  return (
    <div className="diff">
      {rows.map(({ shared, removed, added }, index) =>
        shared === undefined ? (
          <div key={index}>
            {removed ? <del>{removed}</del> : <span />}
            {added ? <ins>{added}</ins> : <span />}
          </div>
        ) : (
          <div key={index}>
            <span>{shared}</span>
            <span aria-hidden>{shared}</span>
          </div>
        ),
      )}
    </div>
  );
}

interface Row {
  shared?: string;
  removed?: string;
  added?: string;
}

function rowsOf(left: string, right: string): Row[] {
  const changes = diffLines(left, right, { maxEditLength: EDITS, stripTrailingCr: true });
  if (!changes) return [{ removed: left, added: right }];
  const rows: Row[] = [];
  for (const { value, added, removed } of changes) {
    const last = rows.at(-1);
    if (added && last?.removed) last.added = value;
    else
      rows.push(added ? { added: value } : removed ? { removed: value } : { shared: ends(value) });
  }
  return rows;
}

function ends(text: string): string {
  const lines = text.trimEnd().split("\n");
  if (lines.length <= CONTEXT_LINES * 2 + 1) return text;
  return [...lines.slice(0, CONTEXT_LINES), "⋯", ...lines.slice(-CONTEXT_LINES)].join("\n");
}
