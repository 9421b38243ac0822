// The shared parts from which abilities, traits, items and augments are composed. The fight
// carries them out and the wording describes them, so a text cannot differ from its effect.

export interface Name {
  readonly en: string;
  readonly de: string;
}

/** Health, armour, resistance, range and both kinds of mana are points; the others per cent. */
export const NO_STATS = {
  health: 0,
  vigour: 0,
  attack: 0,
  power: 0,
  speed: 0,
  armour: 0,
  resist: 0,
  crit: 0,
  critDamage: 0,
  mana: 0,
  manaFlow: 0,
  drain: 0,
  damage: 0,
  guard: 0,
  dodge: 0,
  range: 0,
};

export type Stats = typeof NO_STATS;
export type Stat = keyof Stats;
export const STATS = Object.keys(NO_STATS) as Stat[];

export type Aim =
  | 'target'
  | 'attacker'
  | 'farthest'
  | 'weakest'
  | 'three'
  | 'blast'
  | 'line'
  | 'adjacent'
  | 'nearby'
  | 'enemies'
  | 'self'
  | 'weakestAlly'
  | 'twoAllies'
  | 'neighbours'
  | 'allies';

export type Effect =
  | {
      readonly kind: 'magic' | 'strike' | 'heal' | 'mend' | 'shield' | 'mana';
      readonly amount: number;
    }
  | { readonly kind: 'stun'; readonly seconds: number }
  | { readonly kind: 'burn'; readonly amount: number; readonly seconds: number }
  | {
      readonly kind: 'buff';
      readonly stat: Stat;
      readonly amount: number;
      readonly seconds?: number;
    };

export type Step =
  | { readonly aim: Aim; readonly effects: readonly Effect[] }
  /** Whoever is leapt to or pulled becomes the target. */
  | { readonly aim: 'farthest' | 'weakest'; readonly move: 'leap' | 'pull' };

export type Moment =
  'start' | 'attack' | 'struck' | 'cast' | 'kill' | 'wounded' | 'second' | 'death';

export interface Trigger {
  readonly moment: Moment;
  /** Fires on every nth such moment. */
  readonly every: number;
  readonly steps: readonly Step[];
}

/** What an item, a trait or an augment gives a unit for a fight. */
export interface Perk {
  readonly stats?: Partial<Stats>;
  readonly trigger?: Trigger;
}

/** The reach of the aim `nearby`. */
export const NEARBY_HEXES = 2;

/** The share of its health below which a unit is wounded. */
export const WOUNDED_PERCENT = 50;

export const magic = (amount: number): Effect => ({ kind: 'magic', amount });
/** Physical damage, in per cent of the attack damage. */
export const strike = (amount: number): Effect => ({ kind: 'strike', amount });
export const heal = (amount: number): Effect => ({ kind: 'heal', amount });
/** Healing, in per cent of the receiver's full health. */
export const mend = (amount: number): Effect => ({ kind: 'mend', amount });
export const shield = (amount: number): Effect => ({ kind: 'shield', amount });
export const mana = (amount: number): Effect => ({ kind: 'mana', amount });
export const stun = (seconds: number): Effect => ({ kind: 'stun', seconds });
/** Magic damage each second. */
export const burn = (amount: number, seconds: number): Effect => ({
  kind: 'burn',
  amount,
  seconds,
});

/** With `seconds`, a repeat renews it. Without, it lasts the fight and adds up. */
export function buff(stat: Stat, amount: number, seconds?: number): Effect {
  return { kind: 'buff', stat, amount, seconds };
}

export const at = (aim: Aim, ...effects: Effect[]): Step => ({ aim, effects });
export const leap = (aim: 'farthest' | 'weakest'): Step => ({ aim, move: 'leap' });
export const pull = (aim: 'farthest' | 'weakest'): Step => ({ aim, move: 'pull' });

export const on = (moment: Moment, ...steps: Step[]): Trigger => ({ moment, every: 1, steps });

export function every(count: number, moment: 'attack' | 'second', ...steps: Step[]): Trigger {
  return { moment, every: count, steps };
}

export function idsOf<Id extends string>(table: Readonly<Record<Id, unknown>>): Id[] {
  return Object.keys(table) as Id[];
}
