import { nanoid } from 'nanoid';
import type { PlayEvent } from '../events/contract';
import type { GameName } from '../game-names';
import { MINUTE, SECOND } from '../time';
import { client } from './api';
import { onPageHidden } from './page-life';
import { withScope } from './store/page';

const QUEUE = 'events';
/** What the route takes at once. */
const EVENTS_PER_BATCH = 50;
/** Without a connection, later events are let go. */
const MAX_WAITING_BATCHES = 10;
/** A longer stretch without input counts only this much: the player has walked away. */
const IDLE_LIMIT = MINUTE;
/** A crash loses at most this much playing time. */
const REPORT_AFTER = 5 * MINUTE;

let batch = { id: nanoid(), sequence: 0 };

type WithoutId<Event> = Event extends unknown ? Omit<Event, 'id'> : never;

/** Reports an event for the dashboard. One that cannot be sent goes along with the next. */
export function recordPlay(event: WithoutId<PlayEvent>): void {
  withScope('site', (scope) => {
    const waiting = scope.pending<{ events: PlayEvent[] }>(QUEUE);
    const earlier = waiting.find(({ id }) => id === batch.id)?.body.events ?? [];
    const isFull = earlier.length === EVENTS_PER_BATCH;
    if ((isFull || earlier.length === 0) && waiting.length >= MAX_WAITING_BATCHES) {
      return;
    }
    batch = { id: isFull ? nanoid() : batch.id, sequence: batch.sequence + 1 };
    const events = [...(isFull ? [] : earlier), { ...event, id: nanoid() }];
    scope.enqueue({
      ...batch,
      queue: QUEUE,
      ...client.plan.post('/api/events', { body: { events } }),
    });
    scope.flush(QUEUE);
  });
}

/**
 * Counts playing time until the returned function is called. It reports when play stops or the
 * page is hidden, never on a timer.
 */
export function startPlayClock(game: GameName, subject: string): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let playedMs = 0;
  let countedUntil = document.hidden ? null : performance.now();

  function count(): void {
    const now = performance.now();
    playedMs += Math.min(now - (countedUntil ?? now), IDLE_LIMIT);
    countedUntil = document.hidden ? null : now;
  }

  function report(): void {
    count();
    if (playedMs >= SECOND) {
      recordPlay({ game, subject, kind: 'played', durationMs: Math.round(playedMs) });
      playedMs = 0;
    }
  }

  for (const type of ['pointerdown', 'keydown', 'visibilitychange']) {
    document.addEventListener(type, () => (playedMs < REPORT_AFTER ? count() : report()), {
      signal,
    });
  }
  onPageHidden(report, signal);

  return () => {
    listening.abort();
    report();
  };
}
