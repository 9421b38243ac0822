import { nanoid } from 'nanoid';
import type { PlayEvent } from '../events/contract';
import type { GameName } from '../game-names';
import { MINUTE, SECOND } from '../time';

import { onPageHidden } from './page-life';
import { ownerOfCopies, request, usePlayer } from './player';
import { readJson, storage } from './storage';

/** What the route takes at once, and so the most that waits for a connection. */
const MAX_WAITING = 50;
/** A longer stretch without input counts only this much: the player has walked away. */
const IDLE_LIMIT = MINUTE;
/** A crash loses at most this much playing time. */
const REPORT_AFTER = 5 * MINUTE;

type WithoutId<Event> = Event extends unknown ? Omit<Event, 'id'> : never;

/** Reports an event for the dashboard. One that cannot be sent goes along with the next. */
export async function recordPlay(event: WithoutId<PlayEvent>): Promise<void> {
  const owner = usePlayer.getState().player ?? (await ownerOfCopies(event.game));
  const key = `spielkiste.events.${owner?.id}`;
  const events = [...waiting(key), { ...event, id: nanoid() }].slice(-MAX_WAITING);
  storage.setItem(key, JSON.stringify(events));

  const reply = await request('POST', '/api/events', {
    body: { events },
    playerId: owner?.id,
    attempts: 1,
    keepalive: true,
  });
  // A refusal of the events themselves would only be repeated.
  if (reply.ok || reply.status === 400) {
    const left = waiting(key).filter(({ id }) => !events.some((sent) => sent.id === id));
    storage.setItem(key, JSON.stringify(left));
  }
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

function waiting(key: string): PlayEvent[] {
  const stored = readJson(key);
  return Array.isArray(stored) ? stored.filter((event) => event?.id) : [];
}
