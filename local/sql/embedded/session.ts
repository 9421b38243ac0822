import { messages, type PGlite, protocol } from '@electric-sql/pglite';
// PGlite's own serializer encodes text in JavaScript, ten times as slowly.
import { serialize } from 'pg-protocol';
import type { Query, QueryResult } from '../backend';

/** The site has a few hundred statements. Each keeps its plan in Postgres's memory. */
export const MAX_PREPARED = 400;
/** A longer text lists the rows of one bulk write, and will hardly come again. */
const MAX_PREPARED_LENGTH = 16_000;
/** "Cached plan must not change result type", after a table was altered. */
const STALE_PLAN = '0A000';

interface Statement {
  readonly text: string;
  /** Empty for one that is not kept. */
  readonly name: string;
  /** Known once it has run, which also proves that Postgres has it prepared. */
  fields?: QueryResult['fields'];
}

/** Speaks the wire protocol to PGlite: one message per batch, with prepared statements. */
export class Session {
  /** By their text, the least recently used first. */
  private readonly prepared = new Map<string, Statement>();
  private readonly parser = new protocol.Parser();
  private lastNumber = 0;

  constructor(private readonly database: PGlite) {}

  /** Runs the queries in one transaction. Throws Postgres's refusal as a `DatabaseError`. */
  run(queries: readonly Query[], modes = ''): QueryResult[] {
    if (modes) {
      const only = (query: string) => ({ query, params: [] });
      return this.run([only(`begin ${modes}`), ...queries, only('commit')]).slice(1, -1);
    }
    try {
      return this.runBatch(queries);
    } catch (error) {
      if (!(error instanceof messages.DatabaseError && error.code === STALE_PLAN)) {
        throw error;
      }
      this.evictDownTo(0);
      return this.runBatch(queries);
    }
  }

  /** The rows of one statement. */
  rows(query: string, ...params: string[]): string[][] {
    return (this.run([{ query, params }])[0]?.rows ?? []) as string[][];
  }

  private runBatch(queries: readonly Query[]): QueryResult[] {
    this.evictDownTo(MAX_PREPARED);
    const parts: Uint8Array[] = [];
    const statements = queries.map(({ query, params }) => {
      const statement = this.statementFor(query);
      const { name, text, fields } = statement;
      if (!fields) {
        // An earlier try may have prepared it and then failed.
        parts.push(serialize.close({ type: 'S', name }), serialize.parse({ name, text }));
      }
      parts.push(serialize.bind({ statement: name, values: params as (string | null)[] }));
      if (!fields) {
        parts.push(serialize.describe({ type: 'P' }));
      }
      parts.push(serialize.execute());
      return statement;
    });

    // All that comes before a Sync is one transaction.
    const replies = this.exchange([...parts, serialize.sync()]);
    if (this.database.isInTransaction()) {
      this.exchange([serialize.query('rollback')]);
    }
    return resultsOf(statements, replies);
  }

  private statementFor(text: string): Statement {
    if (text.length > MAX_PREPARED_LENGTH) {
      return { text, name: '' };
    }
    const statement = this.prepared.get(text) ?? { text, name: `s${++this.lastNumber}` };
    this.prepared.delete(text);
    this.prepared.set(text, statement);
    return statement;
  }

  private evictDownTo(count: number): void {
    for (const { text, name } of this.prepared.values()) {
      if (this.prepared.size <= count) {
        return;
      }
      this.prepared.delete(text);
      this.exchange([serialize.close({ type: 'S', name }), serialize.sync()]);
    }
  }

  private exchange(parts: readonly Uint8Array[]): messages.BackendMessage[] {
    const replies: messages.BackendMessage[] = [];
    // Its work is done when it returns. Its synchronous sibling would keep every reply for good.
    void this.database.execProtocolRawStream(Buffer.concat(parts), {
      syncToFs: false,
      onRawData: (bytes) => this.parser.parse(bytes, (reply) => replies.push(reply)),
    });
    return replies;
  }
}

function resultsOf(
  statements: readonly Statement[],
  replies: readonly messages.BackendMessage[],
): QueryResult[] {
  const results: QueryResult[] = [];
  let described: QueryResult['fields'] = [];
  let rows: unknown[] = [];
  for (const reply of replies) {
    if (reply instanceof messages.DataRowMessage) {
      rows.push(reply.fields);
    } else if (reply instanceof messages.RowDescriptionMessage) {
      described = reply.fields.map(({ name, dataTypeID }) => ({ name, dataTypeID }));
    } else if (reply instanceof messages.DatabaseError) {
      throw reply;
    } else if (reply instanceof messages.CommandCompleteMessage || reply.name === 'emptyQuery') {
      const statement = statements[results.length] as Statement;
      statement.fields ??= described;
      // Such as "INSERT 0 3" or "VACUUM".
      const tag = reply instanceof messages.CommandCompleteMessage ? reply.text.split(' ') : [];
      const count = Number(tag.at(-1));
      const rowCount = Number.isNaN(count) ? null : count;
      results.push({ command: tag[0], rowCount, fields: statement.fields, rows });
      described = [];
      rows = [];
    }
  }
  if (results.length < statements.length || replies.at(-1)?.name !== 'readyForQuery') {
    throw new Error('Postgres stopped in the middle of a batch.');
  }
  return results;
}
