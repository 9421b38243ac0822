import { round } from '@/lib/engine/math';
import type { Origin, Role } from './traits';
import type { Name, Step } from './vocabulary';

/** At one star. */
export interface Body {
  readonly health: number;
  readonly attack: number;
  readonly attacksPerSecond: number;
  /** Both armour and resistance. */
  readonly defence: number;
  /** In hexes. */
  readonly range: number;
}

export interface Ability {
  readonly name: Name;
  readonly mana: number;
  readonly steps: readonly Step[];
}

/** Whatever can stand in the arena. */
export interface Creature {
  readonly name: Name;
  /** 0 for a monster. */
  readonly cost: number;
  readonly traits: readonly [] | readonly [Origin, Role];
  readonly body: Body;
  readonly ability: Ability;
}

export interface Unit extends Creature {
  readonly traits: readonly [Origin, Role];
}

/** By stars, from one to three. */
export const STAR_FACTORS = {
  health: [1, 1.8, 3.24],
  attack: [1, 1.5, 2.25],
  ability: [1, 1.5, 2.4],
};

export function atStars(value: number, kind: keyof typeof STAR_FACTORS, stars: number): number {
  return round(value * (STAR_FACTORS[kind][stars - 1] ?? 1));
}

const BODIES: Readonly<Record<Role, Body>> = {
  warden: { health: 600, attack: 48, attacksPerSecond: 0.6, defence: 35, range: 1 },
  brute: { health: 680, attack: 58, attacksPerSecond: 0.6, defence: 25, range: 1 },
  blade: { health: 640, attack: 66, attacksPerSecond: 0.75, defence: 30, range: 1 },
  stalker: { health: 590, attack: 66, attacksPerSecond: 0.8, defence: 25, range: 1 },
  hunter: { health: 450, attack: 58, attacksPerSecond: 0.75, defence: 15, range: 4 },
  mage: { health: 450, attack: 42, attacksPerSecond: 0.7, defence: 15, range: 4 },
  mender: { health: 460, attack: 45, attacksPerSecond: 0.7, defence: 20, range: 3 },
  hexer: { health: 480, attack: 45, attacksPerSecond: 0.7, defence: 20, range: 3 },
};

/** The share by which each gold above the first raises health and attack. */
const GROWTH_PER_COST = 0.17;

export function ability(en: string, de: string, mana: number, ...steps: Step[]): Ability {
  return { name: { en, de }, mana, steps };
}

export function unit(name: string, cost: number, traits: Unit['traits'], power: Ability): Unit {
  const base = BODIES[traits[1]];
  const growth = 1 + GROWTH_PER_COST * (cost - 1);
  const body = {
    ...base,
    health: round((base.health * growth) / 10) * 10,
    attack: round(base.attack * growth),
  };
  return { name: { en: name, de: name }, cost, traits, body, ability: power };
}
