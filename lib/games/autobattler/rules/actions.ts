import { note } from './context';
import { rerollCost } from './economy';
import { type Move, makeMove, type Result, type RuleRefusal } from './moves';
import { pickAugment, pickPrize } from './offers';
import { restock } from './pool';
import type { RulesContext, Seat } from './state';

export type SeatAction =
  | Move
  | { readonly action: 'reroll' }
  | { readonly action: 'pick_augment' | 'pick_carousel'; readonly index: number };

/** The one way in which a seat acts, whether a person or a bot sits in it. */
export function act(
  context: RulesContext,
  seat: Seat,
  action: SeatAction,
): RuleRefusal | undefined {
  const result = carryOut(context, seat, action);
  if (typeof result === 'string') {
    return result;
  }
  note(context.game, seat, ...result);
  return undefined;
}

function carryOut(context: RulesContext, seat: Seat, action: SeatAction): Result {
  switch (action.action) {
    case 'reroll':
      return reroll(context, seat);
    case 'pick_augment':
      return pickAugment(context, seat, action.index);
    case 'pick_carousel':
      return pickPrize(context, seat, action.index);
    default:
      return makeMove(seat, action, context.game.pool);
  }
}

function reroll(context: RulesContext, seat: Seat): Result {
  if (seat.gold < rerollCost(seat)) {
    return 'not_enough_gold';
  }
  seat.gold -= rerollCost(seat);
  seat.isShopLocked = false;
  restock(context, seat);
  return [];
}
