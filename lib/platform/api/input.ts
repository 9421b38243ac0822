import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type * as z from 'zod';
import { ISSUE_TEXTS, locateSyntaxError } from '../json-input';
import type { Language } from '../language';
import { Refusal, refusals } from './refusal';
import type { Input, Route } from './route';

export const MAX_BODY_BYTES = 16 * 1024;
const MAX_NESTING = 128;

/** The validated path, query and body of a request, or the first thing wrong with them. */
export async function readInput(
  context: Context,
  route: Route,
  language: Language,
): Promise<Input<Route> | Refusal> {
  const params = route.params?.safeParse(context.req.param());
  if (params?.error) {
    return ownRefusal(params.error) ?? refusals.not_found;
  }

  const query = route.query && validate(route.query, context.req.query(), language);
  if (query instanceof Refusal) {
    return query;
  }
  if (!route.body) {
    return { params: params?.data, query, body: undefined };
  }

  const json = await readJson(context, route.maxBodyBytes ?? MAX_BODY_BYTES);
  const body = json instanceof Refusal ? json : validate(route.body, json, language);
  return body instanceof Refusal ? body : { params: params?.data, query, body };
}

/** Ignores `Content-Type`, which `curl -d` gets wrong; the origin check keeps forms out. */
async function readJson(context: Context, maxBytes: number): Promise<unknown> {
  const text = await readText(context, maxBytes);
  if (text === undefined) {
    return refusals.too_large.with({ kib: maxBytes / 1024 });
  }

  let json: unknown;
  try {
    json = JSON.parse(text.trim() || '{}');
  } catch {
    return refusals.invalid_json.with(locateSyntaxError(text));
  }
  return isDeeperThan(MAX_NESTING, json)
    ? refusals.nested_too_deeply.with({ max: MAX_NESTING })
    : json;
}

/** Undefined if it is too long. */
async function readText(context: Context, maxBytes: number): Promise<string | undefined> {
  const { req } = context;
  const length = req.header('content-length');
  // Only a body of unknown length needs a stream, which is costly to set up.
  if (length && !req.header('transfer-encoding')) {
    return Number(length) > maxBytes ? undefined : req.text();
  }
  const { raw } = req;
  let text: string | undefined;
  await bodyLimit({ maxSize: maxBytes, onError: () => new Response() })(context, async () => {
    text = await req.text();
  });
  // The limiter swaps in a copy of the request, and on Node 20.9 that copy has no headers.
  req.raw = raw;
  return text;
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) {
    return false;
  }
  return levels === 0 || Object.values(value).some((child) => isDeeperThan(levels - 1, child));
}

function validate<T>(schema: z.ZodType<T>, value: unknown, language: Language): T | Refusal {
  const result = schema.safeParse(value, { error: ISSUE_TEXTS[language] });
  if (result.success) {
    return result.data;
  }
  const [issue] = result.error.issues;
  return (
    ownRefusal(result.error) ??
    refusals.invalid_input.with({
      field: issue?.path.join('.') || 'body',
      problem: issue?.message ?? '',
    })
  );
}

/** The refusal that a check named through `refusing`. */
function ownRefusal({ issues: [issue] }: z.ZodError): Refusal | undefined {
  const refusal: unknown = issue?.code === 'custom' ? issue.params?.refusal : undefined;
  return refusal instanceof Refusal ? refusal : undefined;
}
