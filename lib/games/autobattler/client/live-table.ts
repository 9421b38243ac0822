// Keeps a shared game's page current. It is loaded on demand, since it brings the relay's client.
import { listen } from '@/lib/platform/browser/channel';
import { type Failure, isOutage } from '@/lib/platform/browser/http';
import { serially } from '@/lib/platform/browser/serial';
import { COALESCED_EVENT, WINDOW_MS } from '@/lib/platform/realtime/coalescing';
import { ABSENCE_MS } from '../content/modes';
import type { Session } from './session';

/** While the relay or the server is down. */
const POLL_MS = 2000;
/** So that the first page's read has settled a deadline when the others would ask. */
const JITTER_MS = 600;
/** A page that is looked at must not count as away, however long a countdown is. */
const LONGEST_SILENCE_MS = ABSENCE_MS / 2;

export function followTable(session: Session, channel: string, life: AbortSignal): void {
  const { store } = session;
  const following = new AbortController();
  const { signal } = following;
  let isLive = false;
  let failure: Failure | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  // A hidden page catches up when it is shown again.
  const read = serially(async () => {
    if (!document.hidden && !signal.aborted) {
      const reply = await session.refresh();
      failure = reply.ok ? undefined : reply;
      schedule();
    }
  });

  function schedule(): void {
    clearTimeout(timer);
    const { latest, clockOffset } = store.getState();
    const stepAt = latest.table?.next_step_at;
    if (!stepAt || life.aborted) {
      following.abort();
      return;
    }
    const untilStep = Math.max(0, stepAt - clockOffset - Date.now());
    const delay = Math.min(untilStep, isLive ? LONGEST_SILENCE_MS : POLL_MS);
    const retry = failure && (isOutage(failure) ? POLL_MS : LONGEST_SILENCE_MS);
    timer = setTimeout(read, (retry ?? delay) + Math.random() * JITTER_MS);
  }

  function onEvent(name: string, data: unknown): void {
    if (name === COALESCED_EVENT) {
      setTimeout(read, WINDOW_MS);
    } else if (
      (data as { version: number }).version > (store.getState().latest.table?.version ?? 0)
    ) {
      read();
    }
  }

  function onLive(isNowLive: boolean): void {
    isLive = isNowLive;
    if (isLive) {
      read();
    } else {
      schedule();
    }
  }

  life.addEventListener('abort', schedule);
  store.subscribe((now, before) => now.latest !== before.latest && schedule());
  schedule();
  listen({ game: 'autobattler', id: channel, isSeated: false }, { onEvent, onLive }, signal);
}
