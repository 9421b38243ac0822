import { idsOf } from './ids';
import type { Modifiers } from './stats';
import type { WeaponId } from './weapons';

interface HeroClass {
  /** In souls, paid once. */
  readonly price: number;
  readonly innate: Modifiers;
  /** What waits for them in the first room below the camp. */
  readonly gun: WeaponId;
  /** Between two uses of their skill, which is in `rules/fight/skills.ts`. */
  readonly restSeconds: number;
}

const TABLE = {
  ranger: { price: 0, innate: {}, gun: 'repeater', restSeconds: 9 },
  paladin: { price: 120, innate: { armour: 10, speed: -6 }, gun: 'shotgun', restSeconds: 12 },
  witch: { price: 250, innate: { damage: 15, armour: -5 }, gun: 'pistol', restSeconds: 9 },
  thief: {
    price: 400,
    innate: { speed: 6, noise: -35, visibility: -20, armour: -5 },
    gun: 'crossbow',
    restSeconds: 13,
  },
} as const satisfies Record<string, HeroClass>;

export type ClassId = keyof typeof TABLE;
export const CLASSES: Readonly<Record<ClassId, HeroClass>> = TABLE;
/** From the cheapest. */
export const CLASS_IDS = idsOf(CLASSES);
