import { idsOf } from './ids';

export const RARITIES = ['common', 'uncommon', 'rare', 'epic', 'legendary', 'mystical'] as const;

/** An index into `RARITIES`. */
export type Rarity = number;

interface Stat {
  /** A weapon's stats count for that weapon alone; the hero's count from both hands. */
  readonly of: 'weapon' | 'gun' | 'hero';
  /** Its value as a random property of a common part. Negative where less is better. */
  readonly roll: number;
  /** Counted in pieces; all others are in percent. */
  readonly isCount?: boolean;
}

const TABLE = {
  damage: { of: 'weapon', roll: 6 },
  rate: { of: 'weapon', roll: 6 },
  range: { of: 'weapon', roll: 7 },
  crit: { of: 'weapon', roll: 4 },
  critDamage: { of: 'weapon', roll: 18 },
  knockback: { of: 'weapon', roll: 20 },
  burn: { of: 'weapon', roll: 7 },
  chill: { of: 'weapon', roll: 8 },
  leech: { of: 'weapon', roll: 8 },
  blast: { of: 'weapon', roll: 4 },
  accuracy: { of: 'gun', roll: 12 },
  magazine: { of: 'gun', roll: 14 },
  reload: { of: 'gun', roll: 12 },
  velocity: { of: 'gun', roll: 10 },
  pierce: { of: 'gun', roll: 0.6, isCount: true },
  bounce: { of: 'gun', roll: 0.6, isCount: true },
  pellets: { of: 'gun', roll: 0, isCount: true },
  speed: { of: 'hero', roll: 2.5 },
  armour: { of: 'hero', roll: 3 },
  agility: { of: 'hero', roll: 10 },
  healing: { of: 'hero', roll: 10 },
  souls: { of: 'hero', roll: 8 },
  luck: { of: 'hero', roll: 12 },
  light: { of: 'hero', roll: 12 },
  noise: { of: 'hero', roll: -10 },
  visibility: { of: 'hero', roll: -7 },
} as const satisfies Record<string, Stat>;

export type StatId = keyof typeof TABLE;
export const STATS: Readonly<Record<StatId, Stat>> = TABLE;
export const STAT_IDS = idsOf(STATS);

export type Modifiers = Readonly<Partial<Record<StatId, number>>>;

export function isAdvantage(stat: StatId, value: number): boolean {
  return STATS[stat].roll < 0 ? value < 0 : value > 0;
}
