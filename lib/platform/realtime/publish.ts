import { describeError, type Log } from '../log';
import { optionalSetting, requiredSetting } from '../settings';

/** Ably's primary host, and one of its fallbacks for the second try. */
const ABLY_ENDPOINTS = [
  'https://main.realtime.ably.net',
  'https://main.a.fallback.ably-realtime.com',
];
const PUBLISH_TIMEOUT_MS = 1500;

export interface RealtimeEvent {
  readonly name: string;
  readonly data: unknown;
}

/**
 * Publishes events as one atomic message, over REST because Ably's SDK does not run on the edge.
 * Ably drops a second publish under the same `id`, so trying again is safe. Failure is only
 * logged: the database already holds the truth, and clients fetch it when they miss an event.
 */
export async function publish(
  channel: string,
  id: string,
  events: readonly RealtimeEvent[],
  log: Log,
) {
  const localEndpoint = optionalSetting('SPIELKISTE_RELAY_ENDPOINT');
  const headers = {
    authorization: `Basic ${btoa(requiredSetting('ABLY_API_KEY'))}`,
    'content-type': 'application/json',
  };
  const body = JSON.stringify(
    events.map(({ name, data }, index) => {
      return { id: `${id}:${index}`, name, data: JSON.stringify(data), encoding: 'json' };
    }),
  );

  for (const endpoint of ABLY_ENDPOINTS) {
    try {
      const response = await fetch(
        `${localEndpoint ?? endpoint}/channels/${encodeURIComponent(channel)}/messages`,
        {
          method: 'POST',
          headers,
          body,
          cache: 'no-store',
          signal: AbortSignal.timeout(PUBLISH_TIMEOUT_MS),
        },
      );
      const answer = await response.text();
      if (!response.ok) {
        log('warn', 'publish_refused', { status: response.status, answer });
      }
      if (response.status < 500) {
        return;
      }
    } catch (error) {
      log('warn', 'relay_down', describeError(error));
    }
  }
}
