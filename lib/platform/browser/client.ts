import type * as z from 'zod';
import type { Answer, Route, RouteTable } from '../api/route';
import type { Method, Reply, RequestOptions } from './http';

export type CallOptions = Omit<RequestOptions, 'body' | 'read'>;

/** A read that has not been made yet. Two with the same key ask for the same thing. */
export interface Query<T> {
  readonly key: readonly unknown[];
  load(): Promise<Reply<T>>;
}

/** `request` for routes that need a player, or `send` for those that make or change one. */
type Transport = <T>(method: Method, path: string, options?: RequestOptions) => Promise<Reply<T>>;

/** An address holds only text, so a field takes its text, or the number that the handler gets. */
type Fields<Schema> = {
  readonly [Name in keyof z.input<Schema>]: OrText<z.output<Schema>[Name & keyof z.output<Schema>]>;
};

type OrText<Value> = Value extends number ? Value | string : Value;

type Part<Name extends string, Value> = { readonly [_ in Name]: Value };

type QueryPart<Values> = object extends Values
  ? Partial<Part<'query', Values>>
  : Part<'query', Values>;

type Address<R> = (R extends { params: infer Schema }
  ? Part<'params', Fields<Schema>>
  : { params?: never }) &
  (R extends { query: infer Schema } ? QueryPart<Fields<Schema>> : { query?: never });

type Input<R> = CallOptions &
  Address<R> &
  (R extends { body: infer Schema } ? Part<'body', z.input<Schema>> : { body?: never });

/** If the path is a union, the input must fit each of its routes. */
type InputForAll<R> = (R extends Route ? (input: Input<R>) => void : never) extends (
  input: infer All,
) => void
  ? All
  : never;

type Arguments<R> =
  object extends InputForAll<R> ? [input?: InputForAll<R>] : [input: InputForAll<R>];

/** `Routes` may be a union of contracts. */
type RouteOf<Routes> = Routes extends RouteTable ? Routes[keyof Routes] : never;

type ByPath<Routes extends RouteTable, Verb extends Route['method']> = {
  [R in Extract<RouteOf<Routes>, Route & { method: Verb }> as R['path']]: R;
};

type AnswerOf<R> = R extends Route ? Answer<R> : never;

type Call<Routes> = <Path extends keyof Routes>(
  path: Path,
  ...input: Arguments<Routes[Path]>
) => Promise<Reply<AnswerOf<Routes[Path]>>>;

/** A write that is yet to be made. */
export interface PlannedRequest {
  readonly method: Method;
  readonly path: string;
  readonly body: object;
}

type Plan<Routes> = <Path extends keyof Routes>(
  path: Path,
  ...input: Arguments<Routes[Path]>
) => PlannedRequest;

interface Reads<Routes> {
  readonly get: Call<Routes>;
  /** The same as `get`, for `useRead` to make. */
  query<Path extends keyof Routes>(
    path: Path,
    ...input: Arguments<Routes[Path]>
  ): Query<AnswerOf<Routes[Path]>>;
  /** For a link, or an answer that is no JSON. */
  url<Path extends keyof Routes>(path: Path, ...input: Arguments<Routes[Path]>): string;
}

export interface Client<Routes extends RouteTable> extends Reads<ByPath<Routes, 'get'>> {
  readonly post: Call<ByPath<Routes, 'post'>>;
  readonly put: Call<ByPath<Routes, 'put'>>;
  readonly delete: Call<ByPath<Routes, 'delete'>>;
  /** The same as `post` and `put`, for the outbox to make. */
  readonly plan: {
    readonly post: Plan<ByPath<Routes, 'post'>>;
    readonly put: Plan<ByPath<Routes, 'put'>>;
  };
}

type Values = Readonly<Record<string, unknown>>;

interface AnyInput extends RequestOptions {
  readonly params?: Values;
  readonly query?: Values;
}

/**
 * Calls the routes of a contract by their paths, as the contract writes them. Import the contract
 * with `import type`, which keeps its schemas out of the bundle.
 */
export function clientFor<Routes extends RouteTable>(transport: Transport): Client<Routes> {
  const caller =
    (method: Method) =>
    (path: string, { params, query, ...options }: AnyInput = {}) =>
      transport(method, urlOf(path, { params, query }), options);
  const planner = (method: Method) => (path: string, input: AnyInput) => ({
    method,
    path: urlOf(path, input),
    body: input.body,
  });
  const get = caller('GET');
  const client = {
    get,
    post: caller('POST'),
    put: caller('PUT'),
    delete: caller('DELETE'),
    query: (path: string, input?: AnyInput) => ({
      key: [urlOf(path, input)],
      load: () => get(path, input),
    }),
    url: urlOf,
    plan: { post: planner('POST'), put: planner('PUT') },
  };
  // The server is held to the same contract, so answers need no check here.
  return client as unknown as Client<Routes>;
}

function urlOf(path: string, { params = {}, query = {} }: AnyInput = {}): string {
  const filled = path.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(String(params[name])),
  );
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length > 0 ? `${filled}?${search}` : filled;
}
