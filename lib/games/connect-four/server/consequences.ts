import type { Statement } from '@/db/commit';
import { type PlayerEvent, recordEvents } from '@/lib/platform/events/record';
import { leaseCode, releaseCode } from '@/lib/platform/join-codes';
import { awardAchievements } from '@/lib/platform/progress/award';
import type { EventName } from '../contract';
import type { Tag } from '../rules/board';
import type { Match } from '../rules/match';
import { connectFourProgress } from './achievements';

// What follows from a change is derived from the states before and after it, so that it is the
// same whichever request caused the change. `before` is undefined for a new game.

/** The writes that must land together with the change. */
export function followingWrites(before: Match | undefined, after: Match): Statement[] {
  return [
    ...codeWrites(before, after),
    ...recordEvents(playEvents(before, after), 'server'),
    ...awards(before, after),
  ];
}

/** The real-time events that tell of a visible change. */
export function eventNames(before: Match, after: Match): EventName[] {
  const names: EventName[] = [];
  if (hasStarted(before, after)) {
    names.push('GameStarted');
  }
  if (after.board.moves.length > before.board.moves.length) {
    names.push('FieldUpdated');
  }
  if (hasEnded(before, after)) {
    names.push(after.startedAt ? 'GameEnded' : 'GameDestroyed');
  }
  return names.length > 0 ? names : ['GameUpdated'];
}

function codeWrites(before: Match | undefined, after: Match): Statement[] {
  const { id, code, replayCode, expiresAt } = after;
  if (code && !before) {
    return [leaseCode('connect-four', code, id, expiresAt)];
  }
  if (replayCode && !before?.replayCode) {
    return [leaseCode('connect-four', replayCode, id, expiresAt)];
  }
  if (code && hasEnded(before, after) && !after.startedAt) {
    return [releaseCode('connect-four', code, id)];
  }
  return [];
}

function awards(before: Match | undefined, after: Match): Statement[] {
  if (!after.startedAt || !hasEnded(before, after)) {
    return [];
  }
  return [after.seats[1], after.seats[2]].flatMap((seat) =>
    seat?.playerId ? [awardAchievements(connectFourProgress, seat.playerId)] : [],
  );
}

function playEvents(before: Match | undefined, after: Match): PlayerEvent[] {
  return ([1, 2] as const).flatMap((tag): PlayerEvent[] => {
    const playerId = after.seats[tag]?.playerId;
    if (!playerId || !after.startedAt) {
      return [];
    }
    const event = { playerId, game: 'connect-four', subject: 'online' } as const;
    if (hasStarted(before, after)) {
      return [{ ...event, id: `${after.id}:started`, kind: 'started' }];
    }
    if (hasEnded(before, after)) {
      return [
        { ...event, id: `${after.id}:finished`, kind: 'finished', outcome: outcomeFor(tag, after) },
      ];
    }
    return [];
  });
}

function outcomeFor(tag: Tag, { ending }: Match) {
  if (ending?.winner === tag) {
    return 'won';
  }
  if (ending?.method === 'PlayerDisconnected' || (!ending?.winner && ending?.method !== 'Draw')) {
    return 'abandoned';
  }
  return ending?.winner ? 'lost' : 'drawn';
}

function hasStarted(before: Match | undefined, after: Match): boolean {
  return !before?.startedAt && after.startedAt !== null;
}

function hasEnded(before: Match | undefined, after: Match): boolean {
  return before?.state !== 'Ended' && after.state === 'Ended';
}
