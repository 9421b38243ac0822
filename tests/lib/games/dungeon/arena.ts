import { addMonster, wake } from '@/lib/games/dungeon/rules/fight/senses';
import { roomMiddle } from '@/lib/games/dungeon/rules/floor/level';
import { NO_INPUT, quantise } from '@/lib/games/dungeon/rules/input';
import { bareWeapon } from '@/lib/games/dungeon/rules/items/loot';
import { step } from '@/lib/games/dungeon/rules/step';
import { ticks } from '@/lib/games/dungeon/rules/time';
import { sceneAt } from '@/scripts/dungeon/scenes';

export const part = (id, properties = []) => ({ kind: 'part', id, rarity: 0, properties });
export const weapon = (id, ...parts) => ({
  ...bareWeapon(id, 0),
  parts: parts.map((name) => part(name)),
});
export const pressing = (buttons, aim = 0) => quantise(0, 0, aim, buttons);

/** Runs the world, and returns what happened. */
export function wait(world, seconds, input = NO_INPUT) {
  for (let tick = 0; tick < Math.max(1, ticks(seconds)); tick++) {
    step(world, [input]);
  }
  return world.events.splice(0);
}

/** The hero alone in the middle of a boss floor's open hall. `put` places monsters from there. */
export function arena(held = weapon('pistol')) {
  const { world, hero } = sceneAt(5, 1, 'medium');
  world.run.floor.monsters = [];
  Object.assign(hero, roomMiddle(3, 4));
  hero.hands = [held, null];
  function put(type, x, y, { isAwake = false, health, elite } = {}) {
    const monster = addMonster(world, type, { x: hero.x + x, y: hero.y + y }, elite);
    Object.assign(monster, health && { health, maxHealth: health });
    if (isAwake) {
      wake(world, monster);
    }
    return monster;
  }
  return { world, hero, put, floor: world.run.floor };
}

/** A monster's shot of 10 damage, on its way to the hero from this far east. */
export function shotAt({ run }, { x, y }, away) {
  const flight = { id: 0, x: x + away, y, speedX: -6, speedY: 0, ticksLeft: 200 };
  run.floor.monsterBullets.push({ ...flight, look: 'hex', damage: 10, source: 'shaman' });
}
