import { MAX_LEVEL, XP_PER_PURCHASE } from '../content/figures';
import { UNITS } from '../content/units';
import { copiesIn, gainXp, sellValue, xpCost } from './economy';
import { addCopy, forgedWith, giveItem, hasBoardRoom, unitAt } from './roster';
import { isOnBoard, type Place, spotOf } from './spots';
import type { Holding, LogEvent, OwnedUnit, Pool } from './state';

/** The actions that involve no chance and nobody else. */
export type Move =
  | { readonly action: 'buy'; readonly slot: number }
  | { readonly action: 'sell'; readonly unit_id: number }
  | { readonly action: 'move'; readonly unit_id: number; readonly to: Place }
  | { readonly action: 'equip'; readonly unit_id: number; readonly item: number }
  | { readonly action: 'buy_xp' }
  | { readonly action: 'lock' };

export type RuleRefusal =
  | 'not_enough_gold'
  | 'empty_slot'
  | 'bench_full'
  | 'board_full'
  | 'unknown_unit'
  | 'unknown_item'
  | 'hands_full'
  | 'highest_level'
  | 'not_on_offer'
  | 'not_your_turn'
  | 'knocked_out'
  | 'no_autoplay'
  | 'not_ranked'
  | 'game_finished';

/** A refusal, after which nothing has changed, or what is worth a line in the log. */
export type Result = RuleRefusal | LogEvent[];

/** Sold copies go back to `pool`, if there is one. */
export function makeMove(holding: Holding, move: Move, pool?: Pool): Result {
  switch (move.action) {
    case 'buy':
      return buy(holding, move.slot);
    case 'buy_xp':
      return buyXp(holding);
    case 'lock':
      holding.isShopLocked = !holding.isShopLocked;
      return [];
  }
  const unit = holding.units.find(({ id }) => id === move.unit_id);
  if (!unit) {
    return 'unknown_unit';
  }
  switch (move.action) {
    case 'sell':
      holding.gold += sellValue(unit);
      release(holding, unit, pool);
      return [{ type: 'sold', kind: unit.kind, amount: sellValue(unit) }];
    case 'move':
      return relocate(holding, unit, spotOf(move.to));
    case 'equip':
      return equip(holding, unit, move.item);
  }
}

/** The unit's copies go to the pool, and its items back to their owner. */
export function release(holding: Holding, unit: OwnedUnit, pool?: Pool): void {
  holding.units = holding.units.filter((other) => other !== unit);
  holding.items.push(...unit.items);
  if (pool) {
    pool[unit.kind] += copiesIn(unit.stars);
  }
}

function buy(holding: Holding, slot: number): Result {
  const kind = holding.shop[slot];
  if (!kind) {
    return 'empty_slot';
  }
  const { cost } = UNITS[kind];
  if (holding.gold < cost) {
    return 'not_enough_gold';
  }
  const unit = addCopy(holding, kind);
  if (!unit) {
    return 'bench_full';
  }
  holding.gold -= cost;
  holding.shop[slot] = null;
  return [
    unit.stars > 1
      ? { type: 'merged', kind, amount: unit.stars }
      : { type: 'bought', kind, amount: cost },
  ];
}

function buyXp(holding: Holding): Result {
  const { level } = holding;
  if (level === MAX_LEVEL) {
    return 'highest_level';
  }
  if (holding.gold < xpCost(holding)) {
    return 'not_enough_gold';
  }
  holding.gold -= xpCost(holding);
  gainXp(holding, XP_PER_PURCHASE);
  return holding.level > level ? [{ type: 'level', amount: holding.level }] : [];
}

/** Swaps with whoever stands there. */
function relocate(holding: Holding, unit: OwnedUnit, spot: number): Result {
  const other = unitAt(holding, spot);
  if (other) {
    other.spot = unit.spot;
  } else if (isOnBoard({ spot }) && !isOnBoard(unit) && !hasBoardRoom(holding)) {
    return 'board_full';
  }
  unit.spot = spot;
  return [];
}

function equip(holding: Holding, unit: OwnedUnit, index: number): Result {
  const item = holding.items[index];
  if (!item) {
    return 'unknown_item';
  }
  const forged = forgedWith(unit, item);
  if (!giveItem(unit, item)) {
    return 'hands_full';
  }
  holding.items.splice(index, 1);
  return forged ? [{ type: 'forged', item: forged }] : [];
}
