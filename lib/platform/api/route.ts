import type * as z from 'zod';
import type { RateLimit } from './rate-limit';
import type { Refusal } from './refusal';

/** What a route takes and gives. The API enforces it, and the OpenAPI document is made from it. */
export interface Route {
  readonly method: 'get' | 'post' | 'put' | 'delete';
  /** From the site's root, with parameters in braces: `/api/saves/{game}`. */
  readonly path: string;
  readonly summary: string;
  readonly description?: string;
  /** Needs no sign-in cookie. */
  readonly open?: true;
  /** Also serves a player who is banned. */
  readonly despiteBan?: true;
  /** Like a game's own routes, it serves a guest who was merged meanwhile as their account. */
  readonly followsMerge?: true;
  /** A path that does not fit names nothing, and gets 404. */
  readonly params?: z.ZodObject;
  readonly query?: z.ZodObject;
  readonly body?: z.ZodType;
  /** A string is sent as plain text, anything else as JSON. */
  readonly answer: z.ZodType;
  /** Replaces `text/plain`. */
  readonly textType?: string;
  /** Those that the handler gives; the kit adds its own. */
  readonly refusals?: readonly Refusal[];
  /** Counted per player. Writes default to `WRITE_LIMIT`, reads to none. */
  readonly rateLimit?: RateLimit;
  /** Can compute for tens of milliseconds, so the launcher serves it in another process than moves. */
  readonly isHeavy?: true;
  /** Defaults to `MAX_BODY_BYTES`. */
  readonly maxBodyBytes?: number;
}

export type RouteTable = Readonly<Record<string, Route>>;

type Parsed<Schema> = Schema extends z.ZodType ? z.output<Schema> : undefined;

export interface Input<R extends Route> {
  readonly params: Parsed<R['params']>;
  readonly query: Parsed<R['query']>;
  readonly body: Parsed<R['body']>;
}

export type Answer<R extends Route> = z.output<R['answer']>;
