// What perks and an elite's armour make of a blow's damage.
import { min } from '@/lib/engine/math';
import { isAnyBoss } from '../../content/monsters';
import { distance } from '../geometry';
import { hasPerk } from '../items/stats';
import type { Blow, Hero, Monster } from '../state';
import type { World } from '../world';

// Lengths are in tiles.
const LONG_SHOT = { perTile: 0.07, most: 0.6 };
const POINT_BLANK = { reach: 3, factor: 1.4 };
const FACTORS = { ambush: 3, brittle: 1.35, giantSlayer: 1.35 };
const EXECUTION_SHARE = 0.25;
const ARMOUR_SHARE = 0.5;

/** Armour is no help against a critical hit. */
export function shareTaken({ elite }: Monster, { isCrit }: Blow): number {
  return elite === 'armoured' && !isCrit ? ARMOUR_SHARE : 1;
}

/** The factor on a hero's damage against this monster, as it stands before the hit. */
export function edgeOver({ run }: World, hero: Hero, monster: Monster): number {
  if (hero.perks.length === 0) {
    return 1;
  }
  const gap = distance(hero, monster);
  const isGiant = monster.elite !== null || isAnyBoss(monster.type);
  return (
    (hasPerk(hero, 'longShot') ? 1 + min(LONG_SHOT.most, LONG_SHOT.perTile * gap) : 1) *
    (gap <= POINT_BLANK.reach && hasPerk(hero, 'pointBlank') ? POINT_BLANK.factor : 1) *
    (monster.stance === 'unaware' && hasPerk(hero, 'ambush') ? FACTORS.ambush : 1) *
    (monster.slowUntil > run.tick && hasPerk(hero, 'brittle') ? FACTORS.brittle : 1) *
    (isGiant && hasPerk(hero, 'giantSlayer') ? FACTORS.giantSlayer : 1)
  );
}

export function isExecuted(hero: Hero | undefined, monster: Monster, damage: number): boolean {
  return (
    monster.health - damage < EXECUTION_SHARE * monster.maxHealth &&
    hasPerk(hero, 'executioner') &&
    !isAnyBoss(monster.type)
  );
}
