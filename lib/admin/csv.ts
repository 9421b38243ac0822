import { stringify } from 'csv-stringify/browser/esm/sync';

const FORMULA_AFTER_SEPARATOR = /([;\t]\s*)(?=["=+@-])/g;

/** A table's rows, in as many parts as it takes. */
export type Pages = Iterable<readonly object[]> | AsyncIterable<readonly object[]>;

/**
 * A table that spreadsheets open with accents intact, and in which no text is a formula. Columns
 * whose names end in "At" or "Until" hold milliseconds, and are written as dates.
 */
export async function* writeCsv(columns: readonly string[], pages: Pages) {
  yield toLines(columns, [], true);
  for await (const rows of pages) {
    if (rows.length > 0) {
      yield toLines(columns, rows, false);
    }
  }
}

function toLines(columns: readonly string[], rows: readonly object[], isHead: boolean): string {
  return stringify([...rows], {
    bom: isHead,
    header: isHead,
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
