import { useEffect, type ReactNode } from "react";
import { Cell, useCell } from "../api/cell";

/** Stands before every page's name in the tab's title. */
export const titlePrefix = new Cell("");

interface PageProps {
  title: string;
  /** Stands after the title. */
  marks?: ReactNode;
  actions?: ReactNode;
  /** Whether a part of it scrolls, rather than the whole. */
  isFitted?: boolean;
  children: ReactNode;
}

export function Page({ title, marks, actions, isFitted, children }: PageProps): ReactNode {
  const prefix = useCell(titlePrefix);
  useEffect(() => {
    document.title = `${prefix}${title} · Baton`;
  }, [prefix, title]);
  return (
    <div className={isFitted ? "page fitted" : "page"}>
      <div className="row heading">
        <h1>{title}</h1>
        {marks}
        <div className="row grow end">{actions}</div>
      </div>
      {children}
    </div>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="stack tight">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Terms and their values. One without a value is left out. */
export function Terms({ of }: { of: [string, ReactNode][] }): ReactNode {
  return (
    <dl className="terms">
      {of.map(([term, value]) =>
        value === null || value === undefined || value === false ? null : (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </div>
        ),
      )}
    </dl>
  );
}
