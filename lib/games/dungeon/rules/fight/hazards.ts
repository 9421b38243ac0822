import { tileAt } from '../floor/level';
import { bearing, distance, isClear } from '../geometry';
import type { Hazard, Point } from '../state';
import { ticks } from '../time';
import type { World } from '../world';
import { monstersWithin, shatter, wound } from './blows';
import { raiseAlarm } from './senses';
import { endanger, hurtHero } from './wounds';

const SPIKES = { cycle: ticks(2.6), warnsAt: ticks(1.4), risesAt: ticks(2), damage: 8 };
const KEG_DAMAGE_TO_MONSTERS = 45;

/** All spikes of a floor keep the same beat. */
export function spikesAt(tick: number): 'down' | 'warning' | 'up' {
  const moment = tick % SPIKES.cycle;
  if (moment < SPIKES.warnsAt) {
    return 'down';
  }
  return moment < SPIKES.risesAt ? 'warning' : 'up';
}

export function stepHazards(world: World): void {
  const { floor, tick, heroes } = world.run;
  const due = floor.hazards.filter(({ burstsAt }) => burstsAt <= tick);
  floor.hazards = floor.hazards.filter(({ burstsAt }) => burstsAt > tick);
  for (const hazard of due) {
    burst(world, hazard);
  }
  for (const hero of heroes) {
    const seenTick = tick - world.lagCompensation.lagOf(hero);
    if (spikesAt(seenTick) === 'up' && tileAt(world.level, hero.x, hero.y) === '^') {
      hurtHero(world, hero, SPIKES.damage * world.scaling.damage, 'spikes');
    }
  }
}

function burst(world: World, hazard: Hazard): void {
  const { x, y, radius } = hazard;
  world.events.push({ type: 'burst', x, y, radius });
  const isCaught = (thing: Point) =>
    distance(hazard, thing) <= radius && isClear(world.level.air, hazard, thing);
  endanger(world, hazard.damage, hazard.source, isCaught);
  if (hazard.hurtsMonsters) {
    for (const monster of monstersWithin(world, hazard, radius)) {
      wound(
        world,
        monster,
        KEG_DAMAGE_TO_MONSTERS * world.scaling.health,
        bearing(hazard, monster),
      );
    }
    raiseAlarm(world, hazard);
  }
  shatter(world, isCaught);
}
