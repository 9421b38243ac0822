import { abs, floor, min } from '@/lib/engine/math';
import { AUGMENTS, type Rule } from '../content/augments';
import {
  BASE_INCOME,
  COPIES_PER_MERGE,
  GOLD_PER_INTEREST,
  INTEREST_CAP,
  MAX_LEVEL,
  REROLL_COST,
  SHOP_ODDS,
  STREAK_GOLD,
  XP_COST,
  XP_TO_NEXT_LEVEL,
} from '../content/figures';
import { UNITS } from '../content/units';
import type { Holding, OwnedUnit } from './state';

export function ruleBonus({ augments }: Holding, rule: Rule): number {
  return augments.reduce((total, id) => total + (AUGMENTS[id].rules?.[rule] ?? 0), 0);
}

export function rerollCost(holding: Holding): number {
  return REROLL_COST - ruleBonus(holding, 'rerollDiscount');
}

export function xpCost(holding: Holding): number {
  return XP_COST - ruleBonus(holding, 'xpDiscount');
}

export function boardLimit(holding: Holding): number {
  return holding.level + ruleBonus(holding, 'boardSlots');
}

/** 0 at the highest level. */
export function xpNeeded(level: number): number {
  return XP_TO_NEXT_LEVEL[level - 1] ?? 0;
}

export function shopOdds(level: number): number[] {
  return SHOP_ODDS[level - 1] ?? [];
}

export function gainXp(holding: Holding, xp: number): void {
  holding.xp += xp;
  while (holding.level < MAX_LEVEL && holding.xp >= xpNeeded(holding.level)) {
    holding.xp -= xpNeeded(holding.level);
    holding.level++;
  }
  if (holding.level === MAX_LEVEL) {
    holding.xp = 0;
  }
}

export function copiesIn(stars: number): number {
  return COPIES_PER_MERGE ** (stars - 1);
}

export function sellValue({ kind, stars }: Pick<OwnedUnit, 'kind' | 'stars'>): number {
  const { cost } = UNITS[kind];
  return cost * copiesIn(stars) - (stars > 1 && cost > 1 ? 1 : 0);
}

/** The gold paid at the start of `round`. */
export function incomeOf(holding: Holding, streakLength: number, round: number) {
  const base = lastIfBeyond(BASE_INCOME, round - 1) + ruleBonus(holding, 'income');
  const cap = INTEREST_CAP + ruleBonus(holding, 'interestCap');
  const interest = min(cap, floor(holding.gold / GOLD_PER_INTEREST));
  const streak = lastIfBeyond(STREAK_GOLD, abs(streakLength));
  return { base, interest, streak, total: base + interest + streak };
}

function lastIfBeyond(figures: readonly number[], index: number): number {
  return figures[min(index, figures.length - 1)] ?? 0;
}
