import { createRandom, type Random } from '@/lib/engine/random';
import type { Aim, Effect, Moment, Step } from '../../content/vocabulary';
import type { Lineup } from '../state';
import { type Fighter, muster } from './fighter';
import { CELLS } from './hexes';

export const TICKS_PER_SECOND = 10;
export const OVERTIME_TICK = 30 * TICKS_PER_SECOND;
export const LAST_TICK = 45 * TICKS_PER_SECOND;

export type School = 'physical' | 'magic';

/** What a spectator sees. `who` and `whom` are fighters' indexes. */
export type FightEvent = { readonly tick: number; readonly who: number } & (
  | { readonly type: 'step' | 'leap'; readonly from: number; readonly to: number }
  | { readonly type: 'attack'; readonly whom: number }
  | { readonly type: 'cast' | 'dodge' | 'death' }
  | {
      readonly type: 'spell';
      readonly aim: Aim;
      readonly whom: readonly number[];
      readonly effect: Effect['kind'];
      readonly isAbility: boolean;
    }
  | {
      readonly type: 'hurt';
      readonly amount: number;
      readonly school: School;
      readonly isCrit: boolean;
    }
  | { readonly type: 'healed' | 'shielded'; readonly amount: number }
);

export interface Reaction {
  readonly fighter: Fighter;
  readonly steps: readonly Step[];
  readonly attacker: Fighter | null;
}

export interface Arena {
  tick: number;
  readonly random: Random;
  /** The fallen too, by index. */
  readonly fighters: readonly Fighter[];
  /** Drawn by lot, so that neither side always strikes first. */
  readonly order: readonly Fighter[];
  /** The living, by side. */
  readonly teams: [Fighter[], Fighter[]];
  readonly isTaken: boolean[];
  /** Triggers wait here until the action that set them off is complete. */
  readonly reactions: Reaction[];
  /** Kept only for a fight that is watched. */
  readonly events: FightEvent[] | undefined;
}

export function openArena(
  [home, away]: readonly [Lineup, Lineup],
  seed: number,
  events?: FightEvent[],
  rules?: number,
): Arena {
  const teams: Arena['teams'] = [
    muster(home, 0, 0, rules),
    muster(away, 1, home.units.length, rules),
  ];
  const fighters = [...teams[0], ...teams[1]];
  const random = createRandom(seed, 'fight');
  const isTaken = CELLS.map(() => false);
  for (const { cell } of fighters) {
    isTaken[cell] = true;
  }
  return {
    tick: 0,
    random,
    fighters,
    order: random.shuffled(fighters),
    teams,
    isTaken,
    reactions: [],
    events,
  };
}

export function enemiesOf({ teams }: Arena, { side }: Fighter): readonly Fighter[] {
  return side === 0 ? teams[1] : teams[0];
}

/** Queues those of the fighter's triggers that this moment sets off. */
export function notify(
  arena: Arena,
  fighter: Fighter,
  moment: Moment,
  attacker: Fighter | null = null,
): void {
  for (const armed of fighter.triggers) {
    const { trigger } = armed;
    if (trigger.moment === moment && ++armed.count % trigger.every === 0) {
      arena.reactions.push({ fighter, steps: trigger.steps, attacker });
    }
  }
}
