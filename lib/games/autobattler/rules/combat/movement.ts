import { type Arena, enemiesOf } from './arena';
import { type Fighter, rangeOf } from './fighter';
import { CELLS, distance, neighboursOf } from './hexes';

export const STEP_TICKS = 5;

const UNREACHED = CELLS.map(() => -1);

/** One step along the shortest free path to a hex with an enemy in range. Waits if there is none. */
export function advance(arena: Arena, fighter: Fighter): void {
  fighter.busyUntil = arena.tick + STEP_TICKS;
  const enemies = enemiesOf(arena, fighter);
  const range = rangeOf(fighter);
  const firstSteps = UNREACHED.slice();
  const frontier = [fighter.cell];

  for (const from of frontier) {
    for (const cell of neighboursOf(from, fighter.side)) {
      if (arena.isTaken[cell] || firstSteps[cell] !== -1) {
        continue;
      }
      const firstStep = from === fighter.cell ? cell : (firstSteps[from] ?? cell);
      if (enemies.some((enemy) => distance(cell, enemy.cell) <= range)) {
        relocate(arena, fighter, firstStep, 'step');
        return;
      }
      firstSteps[cell] = firstStep;
      frontier.push(cell);
    }
  }
}

/** Puts the fighter on the free hex nearest to `anchor`, unless it is already beside it. */
export function bringBeside(arena: Arena, fighter: Fighter, anchor: Fighter): void {
  let best = fighter.cell;
  for (const cell of fighter.side === 0 ? CELLS : CELLS.toReversed()) {
    if (!arena.isTaken[cell] && distance(cell, anchor.cell) < distance(best, anchor.cell)) {
      best = cell;
    }
  }
  if (best !== fighter.cell) {
    fighter.busyUntil = arena.tick + STEP_TICKS;
    relocate(arena, fighter, best, 'leap');
  }
}

function relocate(arena: Arena, fighter: Fighter, to: number, type: 'step' | 'leap'): void {
  arena.events?.push({ type, tick: arena.tick, who: fighter.index, from: fighter.cell, to });
  arena.isTaken[fighter.cell] = false;
  arena.isTaken[to] = true;
  fighter.cell = to;
}
