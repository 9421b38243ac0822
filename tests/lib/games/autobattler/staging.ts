import { UNITS } from '@/lib/games/autobattler/content/units';
import { openArena } from '@/lib/games/autobattler/rules/combat/arena';
import { isOver, runTick } from '@/lib/games/autobattler/rules/combat/fight';
import { createGame, numberedSeed } from '@/lib/games/autobattler/rules/game';
import { FIRST_BENCH_SPOT } from '@/lib/games/autobattler/rules/spots';

export const FOREVER = 10_000;

export const at = (kind, x, y, more = {}) => ({ kind, x, y, stars: 1, items: [], ...more });

export function stage(own, enemies, augments = [], seed = 1) {
  return openArena(
    [
      { units: own, augments },
      { units: enemies, augments: [] },
    ],
    seed,
    [],
  );
}

export function run(arena, ticks = FOREVER) {
  for (let tick = 0; tick < ticks && !isOver(arena); tick++) {
    runTick(arena);
  }
  return arena;
}

/** Makes a fighter stand still and take every blow in full. */
export function makeDummy(fighter, health = 100_000) {
  Object.assign(fighter, { health, fullHealth: health, stunnedUntil: FOREVER });
  Object.assign(fighter.stats, { armour: 0, resist: 0 });
}

export function eventsOf({ events }, type, who) {
  return events.filter((event) => event.type === type && event.who === who);
}

export function newGame(number = 1, difficulty = 'medium') {
  return createGame({ seed: numberedSeed(number), difficulty });
}

/** Puts a unit on the player's bench, or on `more.spot`, and takes its copies from the pool. */
export function own(game, kind, more = {}) {
  const [player] = game.seats;
  let spot = FIRST_BENCH_SPOT;
  while (player.units.some((unit) => unit.spot === spot)) {
    spot++;
  }
  const unit = { id: player.nextUnitId++, kind, stars: 1, items: [], spot, ...more };
  player.units.push(unit);
  game.pool[kind] -= 3 ** (unit.stars - 1);
  return unit;
}

export function membersOf(trait) {
  return Object.keys(UNITS).filter((kind) => UNITS[kind].traits.includes(trait));
}
