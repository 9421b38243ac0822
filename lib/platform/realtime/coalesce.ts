import type { RequestContext } from '../api/request-context';
import { kv } from '../kv';
import { describeError } from '../log';
import { COALESCED_EVENT, WINDOW_MS } from './coalescing';
import { publish } from './publish';

/**
 * After a change is stored: publishes `COALESCED_EVENT`, unless that was done for this room within
 * the window. `findChannel` is called only if there is something to publish.
 */
export async function publishCoalesced(
  room: string,
  findChannel: () => string | Promise<string | undefined>,
  { requestId, log }: RequestContext,
): Promise<void> {
  const isFirst = await kv()
    .set(`window:${room}`, {}, { px: WINDOW_MS, nx: true })
    .catch((error: unknown) => {
      log('warn', 'kv_down', describeError(error));
      return true;
    });
  const channel = isFirst && (await findChannel());
  if (channel) {
    await publish(channel, `window.${requestId}`, [{ name: COALESCED_EVENT, data: {} }], log);
  }
}
