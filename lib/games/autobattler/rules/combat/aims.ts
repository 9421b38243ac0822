import { type Aim, NEARBY_HEXES } from '../../content/vocabulary';
import { type Arena, enemiesOf } from './arena';
import type { Fighter } from './fighter';
import { distance, isOnRay } from './hexes';

/** The living fighters that an aim means right now. */
export function aimAt(
  arena: Arena,
  fighter: Fighter,
  aim: Aim,
  attacker: Fighter | null,
): readonly Fighter[] {
  const enemies = enemiesOf(arena, fighter);
  const allies = arena.teams[fighter.side];
  switch (aim) {
    case 'self':
      return alive(fighter);
    case 'attacker':
      return alive(attacker);
    case 'target':
      return alive(targetOf(arena, fighter));
    case 'farthest':
      return alive(lowest(enemies, ({ cell }) => -distance(fighter.cell, cell)));
    case 'weakest':
      return alive(lowest(enemies, ({ health }) => health));
    case 'three':
      return enemies
        .toSorted((a, b) => distance(fighter.cell, a.cell) - distance(fighter.cell, b.cell))
        .slice(0, 3);
    case 'blast':
      return within(1, targetOf(arena, fighter), enemies);
    case 'line': {
      const target = targetOf(arena, fighter);
      return target ? enemies.filter(({ cell }) => isOnRay(fighter.cell, target.cell, cell)) : [];
    }
    case 'adjacent':
      return within(1, fighter, enemies);
    case 'nearby':
      return within(NEARBY_HEXES, fighter, enemies);
    case 'enemies':
      return enemies;
    case 'weakestAlly':
      return alive(lowest(allies, healthShare));
    case 'twoAllies':
      return allies.toSorted((a, b) => healthShare(a) - healthShare(b)).slice(0, 2);
    case 'neighbours':
      return within(1, fighter, allies);
    case 'allies':
      return allies;
  }
}

export function nearestEnemy(arena: Arena, fighter: Fighter): Fighter | null {
  return lowest(enemiesOf(arena, fighter), ({ cell }) => distance(fighter.cell, cell));
}

function targetOf(arena: Arena, fighter: Fighter): Fighter | null {
  return fighter.target ?? nearestEnemy(arena, fighter);
}

function alive(fighter: Fighter | null): Fighter[] {
  return fighter && fighter.health > 0 ? [fighter] : [];
}

function within(hexes: number, centre: Fighter | null, fighters: readonly Fighter[]): Fighter[] {
  return centre ? fighters.filter(({ cell }) => distance(centre.cell, cell) <= hexes) : [];
}

function healthShare({ health, fullHealth }: Fighter): number {
  return health / fullHealth;
}

function lowest(
  fighters: readonly Fighter[],
  measure: (fighter: Fighter) => number,
): Fighter | null {
  let best: Fighter | null = null;
  let bestValue = 0;
  for (const fighter of fighters) {
    const value = measure(fighter);
    if (!best || value < bestValue) {
      best = fighter;
      bestValue = value;
    }
  }
  return best;
}
