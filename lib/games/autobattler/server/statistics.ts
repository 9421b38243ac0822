import type { Statement } from '@/db/commit';
import { recordEvents } from '@/lib/platform/events/record';
import { awardAchievements } from '@/lib/platform/progress/award';
import { seatAt } from '../rules/context';
import { autobattlerProgress } from './achievements';
import { updateRating } from './ratings';
import { summaryOf } from './results';
import type { Saved } from './saved';

export function recordStart({ id, difficulty, occupants }: Saved): Statement[] {
  const event = {
    id: `${id}:started`,
    game: 'autobattler',
    subject: difficulty,
    kind: 'started',
  } as const;
  return recordEvents(
    occupants.flatMap(({ playerId }) => (playerId ? { ...event, playerId } : [])),
    'server',
  );
}

/** For those who have been placed since the game was read. Goes after the writes of their rows. */
export function recordPlacements({ id, difficulty, game, occupants }: Saved): Statement[] {
  return occupants.flatMap(({ playerId, placement: before, seat: index }) => {
    const seat = seatAt(game, index);
    if (!playerId || seat.placement === before) {
      return [];
    }
    const result = seat.placement === 1 ? 'won' : 'lost';
    const outcome = summaryOf(game, seat).cut_short ? 'abandoned' : result;
    const event = {
      playerId,
      id: `${id}:finished`,
      game: 'autobattler',
      kind: 'finished',
    } as const;
    return [
      ...recordEvents([{ ...event, subject: difficulty, outcome }], 'server'),
      ...updateRating(id, playerId, game, seat),
      awardAchievements(autobattlerProgress, playerId),
    ];
  });
}
