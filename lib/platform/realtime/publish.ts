import { describeError, type Log } from '../log';
import { ABLY_ORIGIN, callAbly } from './rest';

/** Ably's primary host, and one of its fallbacks for the second try. */
const ABLY_ENDPOINTS = [ABLY_ORIGIN, 'https://main.a.fallback.ably-realtime.com'];
/** Ably's rate limits are per second, so asking again at once would only be refused again. */
const RATE_PAUSE_MS = 1000;

export interface RealtimeEvent {
  readonly name: string;
  readonly data: unknown;
}

interface Publication {
  readonly endpoint: string;
  readonly channel: string;
  readonly messages: readonly { id: string; name: string; data: string; encoding: 'json' }[];
}

interface Rejection {
  readonly status: number;
  readonly answer: string;
  /** The network in front of Ably answered, and not Ably itself. */
  readonly isFromCdn?: boolean;
}

/** Gives nothing if the messages were taken, and rejects if there was no answer. */
export type PublishTransport = (publication: Publication) => Promise<Rejection | undefined>;

let send: PublishTransport = overHttp;

export function connectPublisher(transport: PublishTransport): void {
  send = transport;
}

/**
 * Publishes events as one atomic message, and tells whether it was taken. Ably drops a second
 * publish under the same `id`, so trying again is safe. Failure is only logged: the database
 * already holds the truth, and clients fetch it when they miss an event.
 */
export async function publish(
  channel: string,
  id: string,
  events: readonly RealtimeEvent[],
  log: Log,
): Promise<boolean> {
  const messages = events.map(({ name, data }, index) => {
    return { id: `${id}:${index}`, name, data: JSON.stringify(data), encoding: 'json' } as const;
  });

  let rejection: Rejection | undefined;
  for (const endpoint of ABLY_ENDPOINTS) {
    if (rejection?.status === 429) {
      await new Promise((resolve) => setTimeout(resolve, RATE_PAUSE_MS));
    }
    try {
      rejection = await send({ endpoint, channel, messages });
      if (!rejection) {
        return true;
      }
      const { status, answer, isFromCdn } = rejection;
      log('warn', 'publish_refused', { status, answer });
      if (status < 500 && status !== 429 && !isFromCdn) {
        return false;
      }
    } catch (error) {
      log('warn', 'relay_down', describeError(error));
    }
  }
  return false;
}

async function overHttp({ endpoint, channel, messages }: Publication) {
  const response = await callAbly(
    endpoint,
    `/channels/${encodeURIComponent(channel)}/messages`,
    messages,
  );
  const answer = await response.text();
  const isFromCdn = response.headers.get('server') === 'CloudFront';
  return response.ok ? undefined : { status: response.status, answer, isFromCdn };
}
