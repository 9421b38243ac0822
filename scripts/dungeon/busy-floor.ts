import { range } from '../../lib/engine/math';
import { isAnyBoss, MONSTER_IDS } from '../../lib/games/dungeon/content/monsters';
import { addMonster, wake } from '../../lib/games/dungeon/rules/fight/senses';
import { Button, quantise } from '../../lib/games/dungeon/rules/input';
import { step } from '../../lib/games/dungeon/rules/step';
import { newId } from '../../lib/games/dungeon/rules/world';
import { sceneAt } from './scenes';

const KINDS = MONSTER_IDS.filter((id) => !isAnyBoss(id));
const BLOW = {
  hero: 0,
  damage: 1,
  isCrit: false,
  knockback: 3,
  burn: 0,
  chill: 0,
  leech: 0,
  blast: 0,
};

/**
 * A floor on which awake monsters hunt a hero who runs in circles. Each call of the result tops
 * monsters and bullets up to their numbers, half of the bullets the hero's, and times one tick in ms.
 */
export function busyTicks(monsters: number, bullets: number): () => number {
  const { world, hero } = sceneAt(12);
  const { run, level, random } = world;
  const spots = range(level.tiles.length)
    .map((tile) => ({ x: (tile % level.width) + 0.5, y: Math.floor(tile / level.width) + 0.5 }))
    .filter(({ x, y }) => !level.ground.blocks(x - 0.5, y - 0.5));
  const speed = () => random.between(-12, 12);
  run.floor.monsters = [];
  hero.safeUntil = Number.MAX_SAFE_INTEGER;

  return () => {
    const { floor } = run;
    floor.monsters.splice(monsters);
    while (floor.monsters.length < monsters) {
      wake(world, addMonster(world, random.pick(KINDS), random.pick(spots)));
    }
    floor.monsterBullets.splice(bullets / 2);
    while (floor.monsterBullets.length < bullets / 2) {
      const { x, y } = random.pick(spots);
      floor.monsterBullets.push({
        id: newId(world),
        look: 'fire',
        x,
        y,
        speedX: speed(),
        speedY: speed(),
        ticksLeft: 90,
        damage: 1,
      });
    }
    while (floor.heroBullets.length < bullets / 2) {
      const { x, y } = random.pick(spots);
      floor.heroBullets.push({
        id: newId(world),
        look: 'pistol',
        x,
        y,
        speedX: speed(),
        speedY: speed(),
        ticksLeft: 90,
        blow: BLOW,
        pierce: 0,
        bounce: 0,
        passed: [],
      });
    }
    world.events.length = 0;
    const input = quantise(
      Math.cos(run.tick / 30),
      Math.sin(run.tick / 30),
      run.tick / 20,
      Button.attack,
    );
    const start = performance.now();
    step(world, [input]);
    return performance.now() - start;
  };
}
