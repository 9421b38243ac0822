import type { Context } from 'hono';
import { getCookie } from 'hono/cookie';
import { expandIPv6 } from 'hono/utils/ipaddr';
import { LANGUAGE_COOKIE, type Language, pickLanguage } from '../language';
import { createLog, type Fault, type Log } from '../log';

/** What is known about any request, signed in or not. */
export interface RequestContext {
  readonly context: Context;
  readonly requestId: string;
  readonly log: Log;
  /** The warnings and errors logged so far. */
  readonly faults: readonly Fault[];
  readonly language: Language;
  /** The network that the request came from, for rate limits. */
  readonly address: string;
  /** Only a POST has one. */
  readonly idempotencyKey: string | undefined;
}

export function describeRequest(context: Context): RequestContext {
  const { headers, method } = context.req.raw;
  const requestId = crypto.randomUUID();
  const faults: Fault[] = [];
  return {
    context,
    requestId,
    log: createLog(requestId, faults),
    faults,
    language: pickLanguage(getCookie(context, LANGUAGE_COOKIE), headers.get('accept-language')),
    // Vercel and the launcher both overwrite this header, so a caller cannot choose it.
    address: networkOf(headers.get('x-forwarded-for') ?? 'unknown'),
    idempotencyKey: (method === 'POST' && headers.get('idempotency-key')) || undefined,
  };
}

/** One IPv6 subscriber holds a whole /64, so that counts as one address. */
function networkOf(ip: string): string {
  const address = ip.replace(/^::ffff:(?=.*\.)/, '');
  return address.includes(':') ? expandIPv6(address).split(':', 4).join(':') : address;
}

/** `request.url` cannot tell: behind the launcher it always says `localhost`. */
export function isFromForeignOrigin({ context }: RequestContext): boolean {
  const origin = context.req.header('origin');
  return origin !== undefined && origin.replace(/^https?:\/\//, '') !== context.req.header('host');
}
