import { stringify } from 'csv-stringify/browser/esm/sync';

const FORMULA_AFTER_SEPARATOR = /([;\t]\s*)(?=["=+@-])/g;

/**
 * A table that spreadsheets open with accents intact, and in which no text is a formula. Columns
 * whose names end in "At" or "Until" hold milliseconds, and are written as dates.
 */
export function toCsv(columns: readonly string[], rows: readonly object[]): string {
  return stringify([...rows], {
    bom: true,
    header: true,
    columns,
    record_delimiter: 'windows',
    quoted_string: true,
    escape_formulas: true,
    cast: {
      boolean: String,
      // Excel in German splits at semicolons, whatever the quotes say.
      string: (text) => text.replace(FORMULA_AFTER_SEPARATOR, "$1'"),
      number: (value, { column }) =>
        /(At|Until)$/.test(String(column)) ? new Date(value).toISOString() : String(value),
    },
  });
}
