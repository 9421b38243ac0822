import { COSTS, POOL_COPIES } from '../content/figures';
import { UNIT_IDS, UNITS, type UnitId } from '../content/units';
import { shopOdds } from './economy';
import { addCopy } from './roster';
import type { Pool, RulesContext, Seat } from './state';

const KINDS_BY_COST = COSTS.map((cost) => UNIT_IDS.filter((kind) => UNITS[kind].cost === cost));

export function fullPool(): Pool {
  return Object.fromEntries(
    UNIT_IDS.map((kind) => [kind, POOL_COPIES[UNITS[kind].cost - 1]]),
  ) as Pool;
}

/** Takes one copy out of the pool: of this cost or, when those have run out, of a lower one. */
export function drawCopy(context: RulesContext, cost: number): UnitId | null {
  const { pool } = context.game;
  const kinds = KINDS_BY_COST[cost - 1];
  if (!kinds) {
    return null;
  }
  const copies = kinds.map((kind) => pool[kind]);
  const kind = kinds[drawIndex(context, copies)];
  if (!kind) {
    return drawCopy(context, cost - 1);
  }
  pool[kind]--;
  return kind;
}

export function returnShop({ game }: RulesContext, seat: Seat): void {
  for (const kind of seat.shop) {
    if (kind) {
      game.pool[kind]++;
    }
  }
  seat.shop = seat.shop.map(() => null);
}

export function restock(context: RulesContext, seat: Seat): void {
  returnShop(context, seat);
  const odds = shopOdds(seat.level);
  seat.shop = seat.shop.map(() => drawCopy(context, drawIndex(context, odds) + 1));
}

/** Hands over a drawn copy. With no room for it, it goes back and its cost is paid instead. */
export function grantCopy({ game }: RulesContext, seat: Seat, kind: UnitId): void {
  if (!addCopy(seat, kind)) {
    game.pool[kind]++;
    seat.gold += UNITS[kind].cost;
  }
}

/** -1 if all weights are 0. Whole weights allow one draw and no copies, and shops draw a lot. */
function drawIndex({ random }: RulesContext, weights: readonly number[]): number {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  let rest = total > 0 ? random.int(0, total - 1) : 0;
  return weights.findIndex((weight) => {
    rest -= weight;
    return rest < 0;
  });
}
