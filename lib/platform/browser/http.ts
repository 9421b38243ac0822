import { nanoid } from 'nanoid';
import { NEWS_HEADER } from '../progress/news-header';
import { checkNews } from './news';
import { noteBuild } from './updates';

export interface Failure {
  readonly ok: false;
  /** 0 when no answer came. */
  readonly status: number;
  readonly code: string;
  /** In the player's language. Null when no answer came, and the page must word it. */
  readonly message: string | null;
}

export type Reply<T> = { readonly ok: true; readonly data: T } | Failure;

export interface RequestOptions {
  readonly body?: object;
  /** Reuse a key to repeat a POST safely across calls. */
  readonly idempotencyKey?: string;
  /** The request is refused if the cookie is by now another player's. */
  readonly playerId?: string;
  /** And also if the game was reset since the browser's copy was made under this count. */
  readonly resetCount?: number;
  readonly attempts?: number;
  readonly timeoutMs?: number;
  /** Lets the request outlive the page. Browsers allow that for 64 KiB in all. */
  readonly keepalive?: boolean;
  /** Reads a successful answer that is not to be parsed. If it rejects, no answer came. */
  readonly read?: (response: Response) => Promise<unknown>;
}

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

const RETRY_PAUSE_MS = 400;
export const UNREACHABLE: Failure = { ok: false, status: 0, code: 'unreachable', message: null };

/** Whether trying again later can help. */
export function isOutage({ status }: Failure): boolean {
  return status === 0 || status >= 500;
}

/** Calls our own API, trying again after an outage. Every write is safe to repeat. */
export async function send<T>(
  method: Method,
  path: string,
  options: RequestOptions = {},
): Promise<Reply<T>> {
  const {
    body,
    playerId,
    resetCount,
    idempotencyKey = nanoid(),
    attempts = 3,
    timeoutMs = 10_000,
    keepalive,
    read,
  } = options;
  const init: RequestInit = {
    method,
    keepalive,
    body: body && JSON.stringify(body),
    headers: {
      ...(body && { 'Content-Type': 'application/json' }),
      ...(playerId && { 'X-Player-Id': playerId }),
      ...(resetCount !== undefined && { 'X-Reset-Count': String(resetCount) }),
      ...(method === 'POST' && { 'Idempotency-Key': idempotencyKey }),
    },
  };

  for (let attempt = 1; ; attempt++) {
    const reply = await sendOnce<T>(
      path,
      { ...init, signal: AbortSignal.timeout(timeoutMs) },
      read,
    );
    if (reply.ok || !isOutage(reply) || attempt >= attempts) {
      return reply;
    }
    await pause(RETRY_PAUSE_MS * attempt);
  }
}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

async function sendOnce<T>(
  path: string,
  init: RequestInit,
  read: RequestOptions['read'],
): Promise<Reply<T>> {
  try {
    const response = await fetch(path, init);
    noteBuild(response);
    const json = await (response.ok && read ? read(response) : response.json());
    if (response.ok) {
      if (response.headers.has(NEWS_HEADER)) {
        checkNews();
      }
      return { ok: true, data: json };
    }
    return {
      ok: false,
      status: response.status,
      code: json.error.code,
      message: json.error.message,
    };
  } catch {
    // Also an answer that is not ours, such as a proxy's error page or a captive portal.
    return UNREACHABLE;
  }
}
