import { idsOf } from './ids';
import type { Modifiers } from './stats';

/** What each gives and takes is in `rules/shrines.ts`. */
export const SHRINE_IDS = ['blood', 'pact', 'idol', 'bell', 'spring'] as const;
export type ShrineId = (typeof SHRINE_IDS)[number];

/** A curse lasts until a boss falls, or a spring lifts it. */
const CURSE_TABLE = {
  frailty: { armour: -20 },
  clamour: { noise: 80, visibility: 40 },
  gloom: { light: -50, range: -15 },
  lead: { speed: -10, agility: -40 },
  famine: { healing: -40 },
  rust: { reload: -30, rate: -10 },
} as const satisfies Record<string, Modifiers>;

export type CurseId = keyof typeof CURSE_TABLE;
export const CURSES: Readonly<Record<CurseId, Modifiers>> = CURSE_TABLE;
export const CURSE_IDS = idsOf(CURSES);
