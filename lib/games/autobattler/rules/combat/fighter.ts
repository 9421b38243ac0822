import { min, round } from '@/lib/engine/math';
import { AUGMENTS, CHEAP_COST, type Scope } from '../../content/augments';
import { atStars, type Creature } from '../../content/creature';
import { creatureUnder, tiersUnder } from '../../content/earlier-balance';
import { ITEMS } from '../../content/items';
import { CREATURES } from '../../content/monsters';
import { TRAITS } from '../../content/traits';
import {
  type Effect,
  NO_STATS,
  type Perk,
  type Stat,
  type Stats,
  type Trigger,
} from '../../content/vocabulary';
import { ROWS } from '../spots';
import { type Fielded, type Lineup, RULES_VERSION } from '../state';
import { type Synergy, synergiesOf } from '../synergies';
import { cellOf, distance, type Side } from './hexes';

const BASE_CRIT_PERCENT = 25;
const BASE_CRIT_DAMAGE_PERCENT = 40;

export interface TimedBuff {
  readonly effect: Effect & { readonly kind: 'buff' };
  until: number;
}

/** A unit in a fight. Times are ticks. */
export interface Fighter {
  readonly index: number;
  readonly side: Side;
  readonly unit: Fielded;
  readonly creature: Creature;
  readonly stats: Stats;
  readonly triggers: readonly { readonly trigger: Trigger; count: number }[];
  readonly baseAttack: number;
  readonly fullHealth: number;
  health: number;
  shield: number;
  mana: number;
  cell: number;
  target: Fighter | null;
  /** How far the next attack is prepared, from 0 to 1. */
  swing: number;
  busyUntil: number;
  stunnedUntil: number;
  manaLockedUntil: number;
  wasWounded: boolean;
  buffs: TimedBuff[];
  burn: { readonly source: Fighter; readonly amount: number; secondsLeft: number } | null;
  readonly tally: { physical: number; magic: number; taken: number; support: number };
}

/** Fighters are numbered on from `firstIndex`. */
export function muster(
  lineup: Lineup,
  side: Side,
  firstIndex: number,
  rules = RULES_VERSION,
): Fighter[] {
  const synergies = synergiesOf(lineup.units, lineup.augments).filter(({ tier }) => tier > 0);
  return lineup.units.map((unit, offset) =>
    createFighter(
      unit,
      creatureUnder(rules, unit.kind),
      perksOf(unit, lineup, synergies, rules),
      side,
      firstIndex + offset,
    ),
  );
}

export function attackOf({ baseAttack, stats }: Fighter): number {
  return baseAttack * (1 + stats.attack / 100);
}

export function rangeOf({ creature, stats }: Fighter): number {
  return creature.body.range + stats.range;
}

function createFighter(
  unit: Fielded,
  creature: Creature,
  perks: readonly Perk[],
  side: Side,
  index: number,
): Fighter {
  const { body } = creature;
  const stats = { ...NO_STATS };
  stats.armour = body.defence;
  stats.resist = body.defence;
  stats.crit = BASE_CRIT_PERCENT;
  stats.critDamage = BASE_CRIT_DAMAGE_PERCENT;
  const triggers = [];
  for (const perk of perks) {
    for (const stat in perk.stats) {
      stats[stat as Stat] += perk.stats[stat as Stat] ?? 0;
    }
    if (perk.trigger) {
      triggers.push({ trigger: perk.trigger, count: 0 });
    }
  }
  const health = round(
    (atStars(body.health, 'health', unit.stars) + stats.health) * (1 + stats.vigour / 100),
  );
  return {
    index,
    side,
    unit,
    creature,
    stats,
    triggers,
    baseAttack: atStars(body.attack, 'attack', unit.stars),
    fullHealth: health,
    health,
    shield: 0,
    mana: min(stats.mana, creature.ability.mana),
    cell: cellOf(unit, side),
    target: null,
    swing: 0.5,
    busyUntil: 0,
    stunnedUntil: 0,
    manaLockedUntil: 0,
    wasWounded: false,
    buffs: [],
    burn: null,
    tally: { physical: 0, magic: 0, taken: 0, support: 0 },
  };
}

function perksOf(
  unit: Fielded,
  lineup: Lineup,
  synergies: readonly Synergy[],
  rules: number,
): Perk[] {
  const perks = unit.items.map((item) => ITEMS[item].perk);
  const own: readonly string[] = CREATURES[unit.kind].traits;
  for (const { trait, tier } of synergies) {
    if (TRAITS[trait].reach === 'team' || own.includes(trait)) {
      perks.push(tiersUnder(rules, trait)[tier - 1] ?? {});
    }
  }
  for (const augment of lineup.augments) {
    const { boon } = AUGMENTS[augment];
    if (boon && IS_IN_SCOPE[boon.scope](unit, lineup)) {
      perks.push(boon.perk);
    }
  }
  return perks;
}

function hasNeighbour(unit: Fielded, { units }: Lineup): boolean {
  return units.some((other) => distance(cellOf(unit, 0), cellOf(other, 0)) === 1);
}

const IS_IN_SCOPE: Readonly<Record<Scope, (unit: Fielded, lineup: Lineup) => boolean>> = {
  all: () => true,
  front: ({ y }) => y === 0,
  back: ({ y }) => y === ROWS - 1,
  alone: (unit, lineup) => !hasNeighbour(unit, lineup),
  together: hasNeighbour,
  cheap: ({ kind }) => CREATURES[kind].cost <= CHEAP_COST,
  bare: ({ items }) => items.length === 0,
  equipped: ({ items }) => items.length > 0,
};
