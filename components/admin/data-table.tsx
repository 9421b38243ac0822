import { clsx } from 'clsx';
import type { ReactNode } from 'react';

export interface Column<Row> {
  readonly label: string;
  /** Words, which stand on the left. All other columns hold figures. */
  readonly isText?: boolean;
  cell(row: Row): ReactNode;
}

interface DataTableProps<Row> {
  readonly label: string;
  readonly rows: readonly Row[];
  readonly columns: readonly Column<Row>[];
  keyOf(row: Row): string | number;
}

export function DataTable<Row>({ label, rows, columns, keyOf }: DataTableProps<Row>) {
  const cellStyle = ({ isText }: Column<Row>) =>
    clsx('px-2 py-2', isText ? 'text-left' : 'whitespace-nowrap text-right tabular-nums');
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div tabIndex={0} className="relative -mx-2 max-h-112 overflow-auto rounded-lg">
      <table aria-label={label} className="w-full text-sm">
        <thead className="sticky top-0 bg-night-800 text-muted text-xs">
          <tr>
            {columns.map((column) => (
              <th
                key={column.label}
                scope="col"
                className={clsx(cellStyle(column), 'font-semibold')}
              >
                {column.label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)} className="border-night-600/60 border-t">
              {columns.map((column) => (
                <td key={column.label} className={cellStyle(column)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
