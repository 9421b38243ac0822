import { resumeRandom } from '@/lib/engine/random';
import { LOG_LENGTH } from '../content/figures';
import type { Game, LogEvent, RulesContext, Seat } from './state';

export const PHASES = ['planning', 'augment', 'carousel', 'finished'] as const;
export type Phase = (typeof PHASES)[number];

/** Opens the game's random streams for `work`, and notes where they stand afterwards. */
export function withContext<T>(game: Game, work: (context: RulesContext) => T): T {
  const random = resumeRandom(game.streams.table);
  const fightSeeds = resumeRandom(game.streams.fights);
  const result = work({ game, random, fightSeeds });
  game.streams = { table: random.state(), fights: fightSeeds.state() };
  return result;
}

export function living(game: Game): Seat[] {
  return game.seats.filter(({ placement }) => placement === null);
}

export function isFinished(game: Game): boolean {
  return living(game).length === 0;
}

export function isPlayer(game: Game, seat: Seat): boolean {
  return game.hasPlayer && seat.index === 0;
}

export function seatAt(game: Game, index: number): Seat {
  const seat = game.seats[index];
  if (!seat) {
    throw new Error(`There is no seat ${index}.`);
  }
  return seat;
}

export function phaseOf(game: Game): Phase {
  if (isFinished(game)) {
    return 'finished';
  }
  if (game.seats[0].augmentOffer.length > 0) {
    return 'augment';
  }
  return game.carouselQueue.includes(0) ? 'carousel' : 'planning';
}

/** The log is the player's, so what happens to other seats is dropped. */
export function note(game: Game, seat: Seat, ...logEvents: LogEvent[]): void {
  if (isPlayer(game, seat)) {
    const entries = logEvents.map((logEvent) => ({ ...logEvent, round: game.round }));
    game.log = [...game.log, ...entries].slice(-LOG_LENGTH);
  }
}
