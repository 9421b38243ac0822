// That the database is down cannot be written to the database. The evidence waits in KV, where
// every instance finds it, until a request gets through again and records the outage.
import { kv } from '../kv';
import { describeError, type Log } from '../log';
import { DAY, SECOND } from '../time';
import { recordOutage } from './store';

const KEY = 'outage';
const EVIDENCE_LIFETIME = 30 * DAY;

let isOpen = false;
/** The beginning of an outage while only this instance knows of it. */
let unshared: number | undefined;

/** Whether this instance has seen the site fail, and not yet seen it work again. */
export function isOutageOpen(): boolean {
  return isOpen;
}

/** Only for what the server has seen itself. A player's word is no evidence. */
export async function noteOutage(since: number, log: Log): Promise<void> {
  const beganAt = Math.min(since, unshared ?? since);
  [isOpen, unshared] = [true, beganAt];
  try {
    await kv().set(KEY, { beganAt }, { ex: EVIDENCE_LIFETIME / SECOND, nx: true });
    unshared = undefined;
  } catch (error) {
    log('warn', 'kv_down', describeError(error));
  }
}

/** Records the outage that any instance has noted as ending now. False if there is none. */
export async function endOutage(log: Log): Promise<boolean> {
  const reportKv = (error: unknown) => void log('warn', 'kv_down', describeError(error));
  // Taken before KV is asked, since what is noted meanwhile moves from here to there.
  const own = unshared;
  const shared = await kv().get<{ beganAt: number }>(KEY).catch(reportKv);
  const beginnings = [own, shared?.beganAt].filter((time) => time !== undefined);
  if (beginnings.length > 0) {
    await recordOutage({ beganAt: Math.min(...beginnings), endedAt: Date.now() });
  }
  if (shared) {
    await kv().remove(KEY).catch(reportKv);
  }
  [isOpen, unshared] = [false, undefined];
  return beginnings.length > 0;
}

/**
 * Reads something together with `outagesSince`, such that an outage which has only just ended is
 * among them. `deadlineOf` gives undefined if no countdown is at stake, which spares asking KV.
 */
export async function readAfterOutage<T>(
  read: () => Promise<T>,
  deadlineOf: (found: T) => number | undefined,
  log: Log,
): Promise<T> {
  const found = await read();
  const deadline = deadlineOf(found);
  if (deadline === undefined) {
    return found;
  }
  // Another request may have moved the evidence to the database between these two looks.
  return (await endOutage(log)) || Date.now() >= deadline ? read() : found;
}
