import { STAT_IDS } from '../content/stats';
import type { Command, Thing } from '../rules/commands';
import { handFor } from '../rules/items/equip';
import { bonusOf, damagePerSecond, weaponStats, withPart } from '../rules/items/stats';
import type { Hero, Item, Loot, Weapon } from '../rules/state';

/** A weapon, part or piece of gear that one press would put to use. */
export interface Find {
  readonly loot: Item;
  /** What it is measured against: the weapon that takes the part, or what is in use now. */
  readonly held: Item | null;
  readonly command: Command;
}

/** What lies in reach, or else what has just gone into the bag. */
export function findOf(hero: Hero, inReach: Thing | undefined, taken: Loot | null): Find | null {
  const lying = inReach?.type === 'pickUp' ? inReach : undefined;
  return (
    (lying && findFor(hero, lying.loot, () => ({ type: 'equip', id: lying.id }))) ??
    (taken && takenFind(hero, taken))
  );
}

function takenFind(hero: Hero, taken: Loot): Find | null {
  const text = JSON.stringify(taken);
  const isSame = (item: Item | null) => JSON.stringify(item) === text;
  const cell = hero.bag.findIndex(isSame);
  // A find that is in hand already may have sent its twin to the bag.
  return cell < 0 || hero.hands.some(isSame)
    ? null
    : findFor(hero, taken, (index) =>
        taken.kind === 'part'
          ? { type: 'fit', cell, weapon: { area: 'hands', index } }
          : { type: 'move', from: { area: 'bag', index: cell }, to: { area: 'hands', index } },
      );
}

function findFor(hero: Hero, loot: Loot, commandFor: (hand: number) => Command): Find | null {
  const hand = handFor(hero, loot);
  if (
    hand === undefined ||
    !(loot.kind === 'part' || loot.kind === 'weapon' || loot.kind === 'gear')
  ) {
    return null;
  }
  const held = hero.hands[loot.kind === 'weapon' ? hero.activeHand : hand] ?? null;
  return { loot, held, command: commandFor(hand) };
}

/** The stats that `damagePerSecond` and the range already sum up. */
const SUMMED_UP = new Set(['damage', 'rate', 'range', 'crit', 'critDamage', 'pellets', 'reload']);

function figuresOf(weapon: Weapon) {
  return { perSecond: damagePerSecond(weapon), range: weaponStats(weapon).range };
}

/** What would change, without whatever stays the same. */
export function differenceOf({ loot, held }: Find) {
  const next = loot.kind === 'part' && held?.kind === 'weapon' ? withPart(held, loot) : loot;
  const [after, before] = [next, held].map((item) =>
    item?.kind === 'weapon' ? figuresOf(item) : undefined,
  );
  const figures = (['perSecond', 'range'] as const).map((figure) => ({
    figure,
    change: Math.round(10 * ((after?.[figure] ?? 0) - (before?.[figure] ?? 0))) / 10,
  }));
  const bonuses = STAT_IDS.filter((stat) => !SUMMED_UP.has(stat)).map((stat) => ({
    stat,
    value: bonusOf(next, stat) - bonusOf(held, stat),
  }));
  return {
    figures: figures.filter(({ change }) => change !== 0),
    bonuses: bonuses.filter(({ value }) => value !== 0),
  };
}
