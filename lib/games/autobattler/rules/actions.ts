import { rerollCost } from './economy';
import { type Move, makeMove, type Result, type RuleRefusal } from './moves';
import { pickAugment, pickPrize } from './offers';
import { restock } from './pool';
import type { Seat, Table } from './state';
import { note } from './table';

export type SeatAction =
  | Move
  | { readonly action: 'reroll' }
  | { readonly action: 'pick_augment' | 'pick_carousel'; readonly index: number };

/** The one way in which a seat acts, whether the player or a bot sits in it. */
export function act(table: Table, seat: Seat, action: SeatAction): RuleRefusal | undefined {
  const result = carryOut(table, seat, action);
  if (typeof result === 'string') {
    return result;
  }
  note(table.game, seat, ...result);
  return undefined;
}

function carryOut(table: Table, seat: Seat, action: SeatAction): Result {
  switch (action.action) {
    case 'reroll':
      return reroll(table, seat);
    case 'pick_augment':
      return pickAugment(table, seat, action.index);
    case 'pick_carousel':
      return pickPrize(table, seat, action.index);
    default:
      return makeMove(seat, action, table.game.pool);
  }
}

function reroll(table: Table, seat: Seat): Result {
  if (seat.gold < rerollCost(seat)) {
    return 'not_enough_gold';
  }
  seat.gold -= rerollCost(seat);
  seat.isShopLocked = false;
  restock(table, seat);
  return [];
}
