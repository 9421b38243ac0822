import { clamp, max, round, sum } from '@/lib/engine/math';
import { CLASSES } from '../../content/classes';
import { idsOf } from '../../content/ids';
import { PARTS } from '../../content/parts';
import { PERKS, type PerkId } from '../../content/perks';
import { CURSES } from '../../content/shrines';
import { isAdvantage, type Modifiers, STATS, type StatId } from '../../content/stats';
import { EFFECT_IDS, EFFECTS } from '../../content/supplies';
import { GEAR, GUN_SOCKETS, MELEE_SOCKETS, type Socket, WEAPONS } from '../../content/weapons';
import type { Hero, Item, Part, Weapon } from '../state';

/** What each step of rarity adds to a weapon's damage, and to the advantages of gear. */
const RARITY_GAIN = 0.18;
const BASE_CRIT = 0.05;
const BASE_CRIT_FACTOR = 2;

export function socketsOf(weapon: Weapon): readonly Socket[] {
  return WEAPONS[weapon.id].gun ? GUN_SOCKETS : MELEE_SOCKETS;
}

export function partIn(weapon: Weapon, socket: Socket): Part | undefined {
  return weapon.parts.find(({ id }) => PARTS[id].socket === socket);
}

export function takesPart(weapon: Weapon, part: Part): boolean {
  return socketsOf(weapon).includes(PARTS[part.id].socket);
}

/** The weapon as it would be with this part in place of its present one. */
export function withPart(weapon: Weapon, part: Part): Weapon {
  const replaced = partIn(weapon, PARTS[part.id].socket);
  return { ...weapon, parts: [...weapon.parts.filter((other) => other !== replaced), part] };
}

/** How much an item changes a stat, in that stat's unit. */
export function bonusOf(item: Item | null, stat: StatId): number {
  switch (item?.kind) {
    case 'part':
      return item.properties.reduce(
        (total, property) => total + (property.stat === stat ? property.value : 0),
        PARTS[item.id].fixed[stat] ?? 0,
      );
    case 'weapon':
      return item.parts.reduce(
        (total, part) => total + bonusOf(part, stat),
        WEAPONS[item.id].built?.[stat] ?? 0,
      );
    case 'gear': {
      const modifiers: Modifiers = GEAR[item.id];
      const value = modifiers[stat] ?? 0;
      return isAdvantage(stat, value) ? round(value * (1 + RARITY_GAIN * item.rarity)) : value;
    }
    default:
      return 0;
  }
}

export function bonusesOf(item: Item): { stat: StatId; value: number }[] {
  return idsOf(STATS)
    .map((stat) => ({ stat, value: bonusOf(item, stat) }))
    .filter(({ value }) => value !== 0);
}

/** What the hero's nature, and the potions that still work, add to a stat. */
export function ownBonus(hero: Hero, tick: number, stat: StatId): number {
  return EFFECT_IDS.reduce(
    (total, effect) => {
      const modifiers: Modifiers = EFFECTS[effect];
      return total + ((hero.effectsUntil[effect] ?? 0) > tick ? (modifiers[stat] ?? 0) : 0);
    },
    (hero.innate ?? CLASSES[hero.classId].innate)[stat] ?? 0,
  );
}

export function hasPerk(hero: Hero | undefined, perk: PerkId): boolean {
  return hero?.perks.includes(perk) ?? false;
}

const perkTotals = new WeakMap<Hero['perks'], Modifiers>();

/** What perks and curses add to a stat: the hero's own, or that of any weapon they hold. */
function buildBonus({ perks, curses }: Hero, stat: StatId): number {
  let totals = perkTotals.get(perks);
  if (!totals) {
    totals = Object.fromEntries(
      idsOf(STATS).map((each) => [each, sum(perks.map((perk) => PERKS[perk][each] ?? 0))]),
    );
    perkTotals.set(perks, totals);
  }
  return curses.reduce((total, curse) => total + (CURSES[curse][stat] ?? 0), totals[stat] ?? 0);
}

/** One of the hero's own stats, from both hands, their build and potions, as a factor around 1. */
export function heroFactor(hero: Hero, tick: number, stat: StatId): number {
  return factorOf(
    hero.hands.reduce(
      (total, item) => total + bonusOf(item, stat),
      ownBonus(hero, tick, stat) + buildBonus(hero, stat),
    ),
  );
}

/** No pile of drawbacks takes a stat to zero. */
function factorOf(percent: number): number {
  return max(0.2, 1 + percent / 100);
}

/** With its parts and its holder's build, in the units of its frame. Chances are from 0 to 1. */
export function weaponStats(weapon: Weapon, holder?: Hero) {
  const frame = WEAPONS[weapon.id];
  const { gun } = frame;
  const bonus = (stat: StatId) => bonusOf(weapon, stat) + (holder ? buildBonus(holder, stat) : 0);
  const factor = (stat: StatId) => factorOf(bonus(stat));
  const chance = (stat: StatId) => clamp(bonus(stat) / 100, 0, 1);
  return {
    damage: frame.damage * (1 + RARITY_GAIN * weapon.rarity) * factor('damage'),
    rate: frame.rate * factor('rate'),
    range: frame.range * factor('range'),
    arc: gun ? frame.arc / factor('accuracy') : frame.arc,
    knockback: frame.knockback * factor('knockback'),
    crit: BASE_CRIT + chance('crit'),
    critFactor: BASE_CRIT_FACTOR + bonus('critDamage') / 100,
    burn: chance('burn'),
    chill: chance('chill'),
    leech: chance('leech'),
    blast: chance('blast'),
    pellets: gun ? 1 + bonus('pellets') : 1,
    pierce: bonus('pierce'),
    bounce: bonus('bounce'),
    magazine: gun ? max(1, round(gun.magazine * factor('magazine'))) : 0,
    reloadSeconds: gun ? gun.reloadSeconds / factor('reload') : 0,
    velocity: gun ? gun.velocity * factor('velocity') : 0,
  };
}

export type WeaponStats = ReturnType<typeof weaponStats>;

/** With every pellet hitting, and crits and reloads counted in. */
export function damagePerSecond(weapon: Weapon, holder?: Hero): number {
  const { damage, pellets, rate, crit, critFactor, magazine, reloadSeconds } = weaponStats(
    weapon,
    holder,
  );
  const secondsPerAttack = 1 / rate + (magazine > 0 ? reloadSeconds / magazine : 0);
  return (damage * pellets * (1 + crit * (critFactor - 1))) / secondsPerAttack;
}

export function activeWeapon(hero: Hero): Weapon | undefined {
  const item = hero.hands[hero.activeHand];
  return item?.kind === 'weapon' ? item : undefined;
}

export function holdsGear(hero: Hero, id: keyof typeof GEAR): boolean {
  return hero.hands.some((item) => item?.kind === 'gear' && item.id === id);
}
