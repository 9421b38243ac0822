import { max, range } from '@/lib/engine/math';
import { LAST_ROUND } from './calendar';
import { living, livingPeople, note } from './context';
import { release } from './moves';
import { returnShop } from './pool';
import { fightingLineupOf } from './roster';
import type { RulesContext, Seat } from './state';

/** Places those who have fallen, and everyone else once one is left or the last round is over. */
export function settlePlacements(context: RulesContext): void {
  const { game } = context;
  placeLast(
    context,
    living(game).filter(({ hp }) => hp <= 0),
  );
  if (living(game).length === 1 || game.round === LAST_ROUND) {
    placeLast(context, living(game));
  }
}

export function noteLife(seat: Seat, round: number): void {
  const earlier = range(round - 1).map((index) => seat.hpByRound[index] ?? null);
  seat.hpByRound = [...earlier, max(0, seat.hp)];
}

/** More health, even below zero, is the better place. The lot decides between equals. */
export function placeLast(context: RulesContext, seats: readonly Seat[]): void {
  const { game, random } = context;
  // Once only bots are left, their placings would push a person's own end out of the log.
  const readers = livingPeople(game).length > 0 ? game.seats : [];
  for (const seat of random.shuffled(seats).sort((a, b) => a.hp - b.hp)) {
    const placement = living(game).length;
    seat.placement = placement;
    seat.finalRound = game.round;
    seat.finalBoard = fightingLineupOf(seat).units;
    for (const reader of readers.filter((each) => seat.hp <= 0 || each === seat)) {
      note(game, reader, { type: 'placed', seat: seat.index, amount: placement });
    }
    seat.hp = max(0, seat.hp);
    noteLife(seat, game.round);
    seat.augmentOffer = [];
    returnShop(context, seat);
    for (const unit of seat.units) {
      release(seat, unit, game.pool);
    }
  }
}
