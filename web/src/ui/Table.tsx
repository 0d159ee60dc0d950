import type { ReactNode } from "react";

interface TableProps<Row> {
  rows: Row[];
  keyOf: (row: Row) => string;
  /** Each with its heading. */
  columns: [string, (row: Row) => ReactNode][];
  action?: (row: Row) => ReactNode;
}

/** On a narrow screen each row becomes a card, whose cells then show their own headings. */
export function Table<Row>({ rows, keyOf, columns, action }: TableProps<Row>): ReactNode {
  return (
    <table className="panel records">
      <thead>
        <tr>
          {columns.map(([heading]) => (
            <th key={heading}>{heading}</th>
          ))}
          {action && <td />}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)}>
            {columns.map(([heading, cell]) => (
              <td key={heading} data-heading={heading}>
                {cell(row) ?? "–"}
              </td>
            ))}
            {action && <td className="action">{action(row)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
