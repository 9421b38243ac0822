import { max } from '@/lib/engine/math';
import { LAST_ROUND } from './calendar';
import { living, note } from './context';
import { release } from './moves';
import { returnShop } from './pool';
import { lineupOf } from './roster';
import type { RulesContext, Seat } from './state';

/**
 * Places those who have fallen. Once one seat is left, the last round is over or the player is
 * out, it places everyone else too.
 */
export function settlePlacements(context: RulesContext): void {
  const { game } = context;
  placeLast(
    context,
    living(game).filter(({ hp }) => hp <= 0),
  );

  const isPlayerOut = game.hasPlayer && game.seats[0].placement !== null;
  if (isPlayerOut || living(game).length === 1 || game.round === LAST_ROUND) {
    placeLast(context, living(game));
  }
}

/** More health, even below zero, is the better place. The lot decides between equals. */
function placeLast(context: RulesContext, seats: readonly Seat[]): void {
  const { game, random } = context;
  for (const seat of random.shuffled(seats).sort((a, b) => a.hp - b.hp)) {
    const placement = living(game).length;
    seat.placement = placement;
    seat.finalBoard = lineupOf(seat).units;
    if (seat.hp <= 0 || seat.index === 0) {
      note(game, game.seats[0], { type: 'placed', seat: seat.index, amount: placement });
    }
    seat.hp = max(0, seat.hp);
    returnShop(context, seat);
    for (const unit of seat.units) {
      release(seat, unit, game.pool);
    }
  }
}
