// Choosing a class in the camp, and a perk on each floor.
import { createRandom } from '@/lib/engine/random';
import { CLASS_IDS, CLASSES, type ClassId } from '../content/classes';
import { groupOf, PERK_IDS, type PerkId } from '../content/perks';
import type { Refusal } from './refusal';
import type { Hero, Point, Profile, Run } from './state';
import { byHero, type World } from './world';

const PERKS_OFFERED = 3;
/** Where the heroes wait in the camp, in tiles. */
const CAMP_SEATS: Readonly<Record<ClassId, Point>> = {
  ranger: { x: 6.2, y: 4.4 },
  paladin: { x: 7.7, y: 4.1 },
  witch: { x: 9.3, y: 4.1 },
  thief: { x: 10.8, y: 4.4 },
};

/** One for each floor, so that whoever puts a choice off, or joins late, catches up. */
export function isPerkDue({ depth }: Pick<Run, 'depth'>, { perks, extraPerks }: Hero): boolean {
  return perks.length < depth + extraPerks && perks.length < PERK_IDS.length;
}

/** It follows from the seed and the build, so no reload changes it. No group comes twice if it can be helped. */
export function perksOffered(run: Pick<Run, 'seed' | 'depth'>, hero: Hero): PerkId[] {
  if (!isPerkDue(run, hero)) {
    return [];
  }
  const open = createRandom(run.seed, `perk ${hero.classId} ${hero.perks.length}`)
    .shuffled(PERK_IDS)
    .filter((perk) => !hero.perks.includes(perk));
  const groups = open.map(groupOf);
  const varied = open.filter((perk, index) => groups.indexOf(groupOf(perk)) === index);
  return [...new Set([...varied, ...open])].slice(0, PERKS_OFFERED);
}

export function choosePerk(world: World, hero: Hero, perk: PerkId): Refusal | null {
  if (!perksOffered(world.run, hero).includes(perk)) {
    return 'gone';
  }
  hero.perks = [...hero.perks, perk];
  world.events.push({ ...byHero(world, hero), type: 'chosePerk', perk });
  return null;
}

export function isUnlocked({ classes }: Profile, classId: ClassId): boolean {
  return CLASSES[classId].price === 0 || classes.includes(classId);
}

export function nextUnlock(profile: Profile): ClassId | undefined {
  return CLASS_IDS.find((classId) => !isUnlocked(profile, classId));
}

/** The classes that a hero could change to, where they wait. Empty below the camp. */
export function waitingHeroes({ depth }: Run, hero: Hero): (Point & { classId: ClassId })[] {
  return CLASS_IDS.filter((classId) => depth === 0 && hero.classId !== classId).map((classId) => ({
    ...CAMP_SEATS[classId],
    classId,
  }));
}

export function become(world: World, hero: Hero, classId: ClassId): Refusal | null {
  if (world.run.depth > 0 || !isUnlocked(hero.profile, classId)) {
    return 'notNow';
  }
  hero.classId = classId;
  hero.profile.classId = classId;
  hero.skillAt = 0;
  world.events.push({ ...byHero(world, hero), type: 'became', classId });
  return null;
}

export function unlock(world: World, hero: Hero, classId: ClassId): Refusal | null {
  const { profile } = hero;
  if (world.run.depth > 0 || isUnlocked(profile, classId)) {
    return 'notNow';
  }
  if (profile.souls < CLASSES[classId].price) {
    return 'tooPoor';
  }
  profile.souls -= CLASSES[classId].price;
  profile.classes.push(classId);
  world.events.push({ ...byHero(world, hero), type: 'unlocked', classId });
  return become(world, hero, classId);
}
