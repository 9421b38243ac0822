import { keyedRandom } from '@/lib/engine/keyed-random';
import { LOG_LENGTH } from '../content/figures';
import type { Game, LogEvent, RulesContext, Seat } from './state';

export const PHASES = ['planning', 'augment', 'carousel', 'finished'] as const;
export type Phase = (typeof PHASES)[number];

/** Opens a fresh random stream for one step of the whole table. */
export function contextOf(game: Game): RulesContext {
  return { game, random: keyedRandom(game.key, `table ${game.draws++}`) };
}

export function living(game: Game): Seat[] {
  return game.seats.filter(({ placement }) => placement === null);
}

export function livingPeople(game: Game): Seat[] {
  return living(game).filter(({ person }) => person);
}

export function isFinished(game: Game): boolean {
  return living(game).length === 0;
}

export function seatAt(game: Game, index: number): Seat {
  const seat = game.seats[index];
  if (!seat) {
    throw new Error(`There is no seat ${index}.`);
  }
  return seat;
}

/** The seat whose turn it is at the carousel. */
export function pickerOf(game: Game): Seat | undefined {
  const [index] = game.carouselQueue;
  return index === undefined ? undefined : seatAt(game, index);
}

export function phaseOf(game: Game, seat: Seat): Phase {
  if (isFinished(game)) {
    return 'finished';
  }
  if (seat.augmentOffer.length > 0) {
    return 'augment';
  }
  return game.carouselQueue.includes(seat.index) ? 'carousel' : 'planning';
}

/** Bots keep no log. */
export function note(game: Game, { person }: Seat, ...logEvents: LogEvent[]): void {
  if (person) {
    const entries = logEvents.map((logEvent) => ({ ...logEvent, round: game.round }));
    person.log = [...person.log, ...entries].slice(-LOG_LENGTH);
  }
}
