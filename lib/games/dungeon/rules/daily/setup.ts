import { createRandom } from '@/lib/engine/random';
import {
  HERO_IDS,
  type HeroId,
  KIT_IDS,
  KITS,
  type KitId,
  TWIST_IDS,
  type TwistId,
} from '../../content/daily';
import { THEME_IDS, type ThemeId } from '../../content/themes';
import { supply } from '../items/bag';
import { bareWeapon } from '../items/loot';
import type { Hero } from '../state';

const KIT_RARITY = 2;

/** All that a day fixes. */
export interface DailySetup {
  readonly seed: number;
  readonly theme: ThemeId;
  readonly hero: HeroId;
  readonly kit: KitId;
  readonly twist: TwistId;
}

export function drawDaily(seed: number): DailySetup {
  const random = createRandom(seed, 'daily');
  return {
    seed,
    theme: random.pick(THEME_IDS),
    hero: random.pick(HERO_IDS),
    kit: random.pick(KIT_IDS),
    twist: random.pick(TWIST_IDS),
  };
}

export function itemsOf(kit: KitId): Pick<Hero, 'bag' | 'hands'> {
  const { weapons, potion } = KITS[kit];
  return {
    hands: weapons.map((id) => bareWeapon(id, KIT_RARITY)),
    bag: [supply('bandage', 3), supply('salve'), supply(potion)],
  };
}
