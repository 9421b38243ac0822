import type pg from 'pg';
import type { Query, QueryResult } from './backend';

/** Per connection. Queries of any further shape are parsed anew each time. */
const MAX_PREPARED = 300;

interface Prepared {
  readonly name: string;
  /** Known once the statement has run, which also shows that Postgres has it. */
  fields?: QueryResult['fields'];
}

const preparedOn = new WeakMap<pg.Connection, Map<string, Prepared>>();

/**
 * Sends statements to Postgres in one write, as prepared statements. Up to the one `sync` at the
 * end, the protocol makes them one transaction. `pg` calls the methods as the answers arrive.
 */
export class Pipeline implements pg.Submittable {
  private readonly results: QueryResult[] = [];
  private statements: Prepared[] = [];
  private fields: QueryResult['fields'] = [];
  private rows: unknown[] = [];

  constructor(
    private readonly queries: readonly Query[],
    private readonly resolve: (results: QueryResult[]) => void,
    readonly handleError: (error: Error) => void,
  ) {}

  submit(connection: pg.Connection): void {
    const prepared = preparedOn.get(connection) ?? new Map<string, Prepared>();
    preparedOn.set(connection, prepared);

    connection.stream.cork();
    this.statements = this.queries.map(({ query, params }) => {
      if (!prepared.has(query) && prepared.size < MAX_PREPARED) {
        prepared.set(query, { name: `s${prepared.size}` });
      }
      const statement = prepared.get(query) ?? { name: '' };
      const { name, fields } = statement;
      if (!fields) {
        // An earlier batch may have failed after this was parsed, or before.
        connection.close({ type: 'S', name }, true);
        connection.parse({ name, text: query, types: [] }, true);
        connection.describe({ type: 'S', name }, true);
      }
      connection.bind({ statement: name, values: [...params] }, true);
      connection.execute({}, true);
      return statement;
    });
    connection.sync();
    connection.stream.uncork();
  }

  handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
    this.fields = fields.map(({ name, dataTypeID }) => ({ name, dataTypeID }));
  }

  handleDataRow({ fields }: { fields: unknown[] }): void {
    this.rows.push(fields);
  }

  /** `text` is such as `INSERT 0 2` or `BEGIN`. */
  handleCommandComplete({ text }: { text: string }): void {
    const statement = this.statements[this.results.length] ?? { name: '' };
    statement.fields ??= this.fields;
    const [command, ...words] = text.split(' ');
    const count = Number(words.at(-1));
    const rowCount = Number.isNaN(count) ? null : count;
    this.results.push({ command, rowCount, fields: statement.fields, rows: this.rows });
    [this.fields, this.rows] = [[], []];
  }

  handleEmptyQuery(): void {
    this.handleCommandComplete({ text: '' });
  }

  /** Not called after an error. Only now is the transaction committed. */
  handleReadyForQuery(): void {
    this.resolve(this.results);
  }
}
