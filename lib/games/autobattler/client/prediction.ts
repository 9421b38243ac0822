import type { State } from '../contract';
import { rerollCost } from '../rules/economy';
import type { Action } from '../rules/game';
import { type Move, makeMove, type Result } from '../rules/moves';
import { fillBoard } from '../rules/roster';
import { spotOf } from '../rules/spots';
import type { Holding, OwnedUnit } from '../rules/state';

/** What the browser asks of the server. */
export type Order =
  | Exclude<Action, { action: 'resign' }>
  /** `watch` is autoplay whose fight is shown. */
  | { readonly action: 'watch'; readonly rounds: number };

const MOVES: readonly Order['action'][] = ['buy', 'sell', 'move', 'equip', 'buy_xp', 'lock'];

/** Whether its whole result is known before the server answers. */
export function isMove(order: Order): order is Move {
  return MOVES.includes(order.action);
}

export function holdingOf(state: State): Holding {
  const owned = (
    { unit_id, kind, stars, items }: NonNullable<State['bench'][number]>,
    spot: number,
  ): OwnedUnit => ({ id: unit_id, kind, stars, items: [...items], spot });
  return {
    gold: state.gold,
    level: state.level,
    xp: state.xp,
    units: [
      ...state.board.map((unit) => owned(unit, spotOf(unit))),
      ...state.bench.flatMap((unit, bench) => (unit ? owned(unit, spotOf({ bench })) : [])),
    ],
    nextUnitId: state.next_unit_id,
    items: [...state.items],
    augments: state.augments.map(({ id }) => id),
    shop: state.shop.map((offer) => offer?.kind ?? null),
    isShopLocked: state.shop_locked,
  };
}

/** Changes the holding as far as the order's result can be known. */
export function predict(holding: Holding, order: Order): Result {
  if (isMove(order)) {
    return makeMove(holding, order);
  }
  if (order.action === 'next') {
    fillBoard(holding);
  }
  if (order.action === 'reroll') {
    if (holding.gold < rerollCost(holding)) {
      return 'not_enough_gold';
    }
    holding.gold -= rerollCost(holding);
  }
  return [];
}

/** The server's last word, with the orders that it has yet to answer on top. */
export function expectedHolding(state: State, orders: readonly Order[]): Holding {
  const holding = holdingOf(state);
  for (const order of orders) {
    predict(holding, order);
  }
  return holding;
}
