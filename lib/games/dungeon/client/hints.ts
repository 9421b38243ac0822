import { WEAPONS } from '../content/weapons';
import { distance, isClear } from '../rules/geometry';
import { bestRemedy } from '../rules/items/bag';
import type { Hero, Loot, Monster, Point } from '../rules/state';
import { partnerOf, type World } from '../rules/world';

/** In tiles. */
const NEAR = { fight: 9, blow: 3, shot: 4, sight: 9, gun: 8, crack: 3.5 };
const HEAL_BELOW = 50;

function isGun(loot: Loot | null): boolean {
  return loot?.kind === 'weapon' && WEAPONS[loot.id].gun !== undefined;
}

function isAwake({ stance }: Monster): boolean {
  return stance !== 'unaware';
}

export function isFighting({ run }: World, hero: Hero): boolean {
  return (
    run.floor.siege !== null ||
    run.floor.monsters.some((monster) => isAwake(monster) && distance(monster, hero) < NEAR.fight)
  );
}

/** The most urgent first. Each is needed at its own moment, so that none waits behind another. */
function needsOf(world: World, hero: Hero) {
  const { run, level } = world;
  const { depth, floor, tick } = run;
  const within = (reach: number) => (thing: Point) => distance(thing, hero) < reach;
  const inFight = isFighting(world, hero);
  const isEarly = !inFight && depth < 3;
  return {
    move: true,
    heal: hero.health <= HEAL_BELOW && bestRemedy(hero) >= 0,
    gun:
      !inFight &&
      ![...hero.hands, ...hero.bag].some(isGun) &&
      floor.drops.some((drop) => isGun(drop.loot) && within(NEAR.gun)(drop)),
    attack: inFight,
    roll:
      floor.monsterBullets.some(within(NEAR.shot)) ||
      floor.monsters.some((monster) => isAwake(monster) && within(NEAR.blow)(monster)),
    siege: Boolean(floor.siege?.arrivals.length),
    skill: inFight && hero.skillAt <= tick,
    sneak:
      isEarly &&
      floor.monsters.some(
        (monster) => within(NEAR.sight)(monster) && isClear(level.air, hero, monster),
      ),
    crack:
      !inFight &&
      floor.breakables.some((thing) => thing.kind === 'crack' && within(NEAR.crack)(thing)),
    fit: isEarly && hero.bag.some((item) => item?.kind === 'part'),
    descend: depth === 0,
    key: isEarly && depth === 1 && !floor.hasKey,
    ping: isEarly && partnerOf(world, hero) !== undefined,
  };
}

export type HintId = keyof ReturnType<typeof needsOf>;

/** `learned` holds the lessons of all games, each after its game's name. */
export function hintFor(world: World, hero: Hero, learned: readonly string[]): HintId | null {
  const needs = needsOf(world, hero);
  const hint = (Object.keys(needs) as HintId[]).find(
    (id) => needs[id] && !learned.includes(`dungeon.${id}`),
  );
  return hero.health > 0 && hint ? hint : null;
}
