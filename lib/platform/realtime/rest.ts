import { optionalSetting, requiredSetting } from '../settings';

export const ABLY_ORIGIN = 'https://main.realtime.ably.net';
/** From 3 on, a batch answers 200 with a result for each channel, also if some have failed. */
const PROTOCOL_VERSION = '3';
const TIMEOUT_MS = 1500;

/** REST, because Ably's SDK does not run on the edge. With a body it is a POST. */
export function callAbly(origin: string, path: string, body?: object): Promise<Response> {
  return fetch((optionalSetting('SPIELKISTE_RELAY_ENDPOINT') ?? origin) + path, {
    method: body ? 'POST' : 'GET',
    headers: {
      authorization: `Basic ${btoa(requiredSetting('ABLY_API_KEY'))}`,
      'content-type': 'application/json',
      'x-ably-version': PROTOCOL_VERSION,
    },
    body: body && JSON.stringify(body),
    cache: 'no-store',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
}
