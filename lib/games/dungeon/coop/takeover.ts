import { createRandom } from '@/lib/engine/random';
import { MONSTERS } from '../content/monsters';
import { addMonster } from '../rules/fight/senses';
import { raise } from '../rules/fight/wounds';
import { roomAt } from '../rules/floor/level';
import { distance } from '../rules/geometry';
import { startRun } from '../rules/run';
import type { Hero, Point, Run } from '../rules/state';
import { setAway } from '../rules/team';
import { openWorld, type World } from '../rules/world';
import type { CoopSave } from './coop-save';
import { SIGHT } from './snapshot';

/** For a guest who becomes the host: the run as they last saw it, with the old host's hero away. */
export function takenOver(seen: Run): CoopSave {
  const run = structuredClone(seen);
  const [former, own] = run.heroes as [Hero, Hero];
  const { seed, difficulty, tick, floor } = run;
  if (run.status === 'lost') {
    return { run: startRun(seed, difficulty, [own.profile]).run, bases: [] };
  }
  const numbered = [...floor.monsters, ...floor.drops, ...floor.chests, ...floor.offers];
  run.heroes = [own, former];
  run.nextId = 1 + Math.max(0, ...numbered.map(({ id }) => id));
  run.random = createRandom(seed, `takeover ${tick}`).state();
  Object.assign(floor, { heroBullets: [], monsterBullets: [] });

  const world = openWorld(run);
  restoreUnseen(world, own);
  setAway(world, former, true);
  // Nobody is left who could revive them.
  raise(world, own);
  return { run, bases: [] };
}

/** A snapshot leaves out far monsters and pots, but no boss. Visited rooms count as cleared. */
function restoreUnseen(world: World, viewer: Point): void {
  const { level, run } = world;
  const isUntouched = (spot: Point) =>
    distance(spot, viewer) > SIGHT && !run.floor.visitedRooms.includes(roomAt(level.side, spot));
  // The viewer has walked on a little since the snapshot, whose edge may thus lie further out.
  const isMissingFrom = (seen: readonly Point[]) => (spot: Point) =>
    isUntouched(spot) && seen.every((thing) => distance(thing, spot) > 0.1);

  for (const monster of level.monsters.filter(isMissingFrom(run.floor.monsters))) {
    if (MONSTERS[monster.type].trait !== 'boss') {
      addMonster(world, monster.type, monster, monster.elite);
    }
  }
  const pots = run.floor.breakables.filter(({ kind }) => kind !== 'crack');
  const lost = level.breakables.filter((thing) =>
    thing.kind === 'crack' ? !run.floor.isSecretOpen : isMissingFrom(pots)(thing),
  );
  run.floor.breakables = [...pots, ...lost];
}
