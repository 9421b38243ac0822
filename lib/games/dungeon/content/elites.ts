import { idsOf } from './ids';

/** Factors on an ordinary monster. Its other deeds are in `rules/fight/elites.ts`. */
export const ELITES = {
  swift: { health: 1.8, speed: 1.5 },
  armoured: { health: 1.6, speed: 0.9 },
  volatile: { health: 2, speed: 1 },
  mending: { health: 2.2, speed: 1 },
  spiteful: { health: 2.2, speed: 1 },
} as const;

export type EliteId = keyof typeof ELITES;
export const ELITE_IDS = idsOf(ELITES);
