import { isAnyBoss } from '../content/monsters';
import { addMonster, byMonster, wake } from './fight/senses';
import { type Arena, freeSpotsIn, isInside, middleOf } from './floor/level';
import { distance, fits, nearest, pointOf } from './geometry';
import type { Hero, Siege } from './state';
import { ticks } from './time';
import { byHero, livingHeroes, newId, updateBarriers, type World } from './world';

/** From the marking of a wave's spots until it stands there. */
export const ARRIVAL_TICKS = ticks(1.1);
/** In tiles: how far a hero must be past the gates, and how far from the heroes a wave arrives. */
const PAST_GATES = 2;
const ELBOW_ROOM = 3.5;

/** Seals a room that a hero has entered, sends its waves, and opens it after the last. */
export function stepSiege(world: World): void {
  const { level, run } = world;
  const { siege, clearedRooms } = run.floor;
  for (const arena of level.arenas) {
    if (siege?.room === arena.room) {
      press(world, arena, siege);
    } else if (!run.floor.siege && !siege && !clearedRooms.includes(arena.room)) {
      const intruder = livingHeroes(world).find(
        (hero) =>
          isInside(level.side, arena.room, hero) &&
          arena.gates.every((gate) => distance(middleOf(gate), hero) > PAST_GATES),
      );
      if (intruder) {
        seal(world, arena, intruder);
      }
    }
  }
}

/** A partner is pulled in, so that nobody is shut out of the fight, or alone in it. */
function seal(world: World, arena: Arena, intruder: Hero): void {
  const { level, run, events } = world;
  const siege: Siege = { room: arena.room, wave: 0, arrivals: [], arrivesAt: 0 };
  run.floor.siege = siege;
  updateBarriers(world);
  for (const hero of run.heroes.filter(({ isAway }) => !isAway)) {
    if (!isInside(level.side, arena.room, hero) || !fits(level.ground, hero.x, hero.y)) {
      Object.assign(hero, pointOf(intruder), { speedX: 0, speedY: 0, rolling: 0 });
      events.push({ ...byHero(world, hero), type: 'pulledIn' });
    }
  }
  for (const monster of run.floor.monsters.filter(({ x, y }) => !fits(level.ground, x, y))) {
    Object.assign(monster, nearest(monster, freeSpotsIn(level, arena.room)));
  }
  events.push({ ...pointOf(intruder), type: 'sealed' });
  callWave(world, arena, siege);
}

function press(world: World, arena: Arena, siege: Siege): void {
  const { level, run, events } = world;
  if (siege.arrivals.length > 0) {
    for (const spawn of siege.arrivesAt <= run.tick ? siege.arrivals.splice(0) : []) {
      const monster = addMonster(world, spawn.type, spawn, spawn.elite);
      events.push({ ...byMonster(monster), type: 'appeared' });
      wake(world, monster);
    }
    return;
  }
  const left = run.floor.monsters.filter((monster) => isInside(level.side, arena.room, monster));
  // One straggler does not hold up the next wave.
  if (siege.wave < arena.waves.length && left.length <= 1) {
    callWave(world, arena, siege);
  } else if (left.length === 0) {
    lift(world, arena);
  }
}

function callWave(world: World, arena: Arena, siege: Siege): void {
  const heroes = livingHeroes(world);
  const spots = world.random
    .shuffled(freeSpotsIn(world.level, arena.room))
    .filter((spot) => heroes.every((hero) => distance(hero, spot) >= ELBOW_ROOM));
  siege.arrivals = (arena.waves[siege.wave++] ?? []).map((kind, index) => ({
    ...kind,
    ...(spots[index] ?? arena.spot),
  }));
  siege.arrivesAt = world.run.tick + ARRIVAL_TICKS;
}

function lift(world: World, { room, spot, waves }: Arena): void {
  const { floor } = world.run;
  const isRich = waves.flat().some(({ type }) => isAnyBoss(type));
  floor.siege = null;
  floor.clearedRooms.push(room);
  floor.chests.push({ ...spot, id: newId(world), isRich, isOpen: false });
  updateBarriers(world);
  world.events.push({ ...spot, type: 'cleared' });
}
