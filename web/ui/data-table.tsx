import type { ReactNode } from "react";

export interface Column<Row> {
  /** Leave out for a column of buttons. */
  heading?: string;
  cell: (row: Row) => ReactNode;
  className?: string;
}

interface Props<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
}

export function DataTable<Row extends { id: string }>({ label, columns, rows }: Props<Row>): ReactNode {
  return (
    <div className="relative overflow-x-auto">
      <table aria-label={label} className="data-table">
        <thead>
          <tr>
            {columns.map(({ heading }) => (
              <th key={heading ?? ""} scope="col">
                {heading ?? <span className="sr-only">Actions</span>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              {columns.map(({ heading, cell, className }) => (
                <td key={heading ?? ""} data-label={heading} className={className}>
                  {heading ? (
                    cell(row)
                  ) : (
                    <div className="flex flex-wrap gap-1 md:flex-nowrap md:justify-end md:whitespace-nowrap">
                      {cell(row)}
                    </div>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface StackedProps {
  main: ReactNode;
  detail?: ReactNode;
  /** For a title, in a table that has room. */
  wide?: boolean;
}

/** A cell of two lines, each cut short if someone typed an essay into it. */
export function Stacked({ main, detail, wide }: StackedProps): ReactNode {
  // A phone hides an empty cell, label and all.
  if (!main && !detail) return null;
  return (
    <div className={wide ? "grid md:max-w-md" : "grid md:max-w-64"}>
      <span className="truncate font-medium">{main}</span>
      {detail && <span className="truncate text-muted">{detail}</span>}
    </div>
  );
}
