import { describeError, type Log } from '../log';
import { optionalSetting, requiredSetting } from '../settings';

/** Ably's primary host, and one of its fallbacks for the second try. */
const ABLY_ENDPOINTS = [
  'https://main.realtime.ably.net',
  'https://main.a.fallback.ably-realtime.com',
];
const PROTOCOL_VERSION = '2';
const PUBLISH_TIMEOUT_MS = 1500;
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

/** REST, because Ably's SDK does not run on the edge. */
async function overHttp({ endpoint, channel, messages }: Publication) {
  const origin = optionalSetting('SPIELKISTE_RELAY_ENDPOINT') ?? endpoint;
  const response = await fetch(`${origin}/channels/${encodeURIComponent(channel)}/messages`, {
    method: 'POST',
    headers: {
      authorization: `Basic ${btoa(requiredSetting('ABLY_API_KEY'))}`,
      'content-type': 'application/json',
      'x-ably-version': PROTOCOL_VERSION,
    },
    body: JSON.stringify(messages),
    cache: 'no-store',
    signal: AbortSignal.timeout(PUBLISH_TIMEOUT_MS),
  });
  const answer = await response.text();
  const isFromCdn = response.headers.get('server') === 'CloudFront';
  return response.ok ? undefined : { status: response.status, answer, isFromCdn };
}
