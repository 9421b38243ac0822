import { Param, Placeholder, type Query, sql } from 'drizzle-orm';
import type { RunnableQuery } from 'drizzle-orm/runnable-query';

/** Marks the place of a value that is filled in later. */
export type Fill<Name extends string> = (name: Name) => Placeholder;

/** What Drizzle's `batch` asks of each of its statements. */
interface Batchable {
  _prepare(): { getQuery(): Query };
}

/**
 * Builds a statement's SQL once, and afterwards only fills in its values. Building is most of what
 * a query costs the server, and Drizzle's own prepared statements take no values inside a batch.
 */
export function precompile<Name extends string, Result>(
  build: (value: Fill<Name>) => RunnableQuery<Result, 'pg'>,
): (values: Readonly<Record<Name, unknown>>) => RunnableQuery<Result, 'pg'> {
  let compiled: ReturnType<typeof compile> | undefined;

  return (values) => {
    compiled ??= compile(build(sql.placeholder) as unknown as Batchable);
    const { prepared, text, getters } = compiled;
    const query = { sql: text, params: getters.map((get) => get(values)) };
    const filled = Object.assign(Object.create(prepared), { getQuery: () => query });
    return { _prepare: () => filled } as unknown as RunnableQuery<Result, 'pg'>;
  };
}

type Row = Readonly<Record<string, unknown>>;

function compile(statement: Batchable) {
  const prepared = statement._prepare();
  const { sql: text, params } = prepared.getQuery();
  return { prepared, text, getters: params.map(getterOf) };
}

function getterOf(param: unknown): (values: Row) => unknown {
  if (param instanceof Placeholder) {
    return (values) => values[param.name];
  }
  if (param instanceof Param && param.value instanceof Placeholder) {
    const { name } = param.value;
    // Drizzle's own filling would encode a null too, and so turn a missing time into 1970.
    return (values) =>
      values[name] === null ? null : param.encoder.mapToDriverValue(values[name]);
  }
  return () => param;
}
