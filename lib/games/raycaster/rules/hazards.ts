// What hurts from the floor: marks that erupt, and traps.
import { abs, floor } from '@/lib/engine/math';
import { DIFFICULTIES } from '../content/campaign';
import type { Place } from '../content/types';
import { hurtPlayer, wound } from './damage';
import { distanceBetween } from './movement';
import { STEP_SECONDS } from './state';
import type { World } from './world';

/** A trap's cycle in steps: it lies flat, shows its tips, and stands. Neighbours follow each other. */
const TRAP = { period: 180, tipsFrom: 105, upFrom: 140, stagger: 12, stabEvery: 20 };
const STAB = { player: 8, enemy: 45 };
/** In tiles: farther traps are not heard. */
const EARSHOT = 7;

export function eruptMarks(world: World): void {
  const { state, events } = world;
  for (const mark of state.marks) {
    mark.fuse -= STEP_SECONDS;
    if (mark.fuse <= 0) {
      const { x, y, element, radius } = mark;
      events.push({ kind: 'erupted', element, radius, x, y });
      if (distanceBetween(mark, state.player) < radius && world.canSee(mark, state.player)) {
        hurtPlayer(world, mark.damage, mark);
      }
    }
  }
  state.marks = state.marks.filter(({ fuse }) => fuse > 0);
}

function cycleOf({ x, y }: Place, steps: number): number {
  return (steps + (floor(x) + floor(y)) * TRAP.stagger) % TRAP.period;
}

export function trapState(trap: Place, steps: number): 'flat' | 'tips' | 'up' {
  const at = cycleOf(trap, steps);
  if (at >= TRAP.upFrom) {
    return 'up';
  }
  return at >= TRAP.tipsFrom ? 'tips' : 'flat';
}

export function springTraps(world: World): void {
  const { player, steps, difficulty } = world.state;
  for (const trap of world.map.traps) {
    const upFor = cycleOf(trap, steps) - TRAP.upFrom;
    if (upFor < 0 || upFor % TRAP.stabEvery !== 0) {
      continue;
    }
    const isOn = ({ x, y }: Place) => abs(x - trap.x) < 0.5 && abs(y - trap.y) < 0.5;
    if (upFor === 0 && distanceBetween(trap, player) < EARSHOT) {
      world.events.push({ kind: 'spikes', ...trap });
    }
    if (isOn(player)) {
      hurtPlayer(world, STAB.player * DIFFICULTIES[difficulty].menace, trap);
    }
    for (const enemy of world.livingEnemies().filter(isOn)) {
      wound(world, enemy, { damage: STAB.enemy, from: trap, push: 0, stagger: 1 });
    }
  }
}
