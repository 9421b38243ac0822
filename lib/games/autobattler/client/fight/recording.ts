import { type FightEvent, openArena } from '../../rules/combat/arena';
import { isOver, runTick, verdictOf } from '../../rules/combat/fight';
import type { Fighter } from '../../rules/combat/fighter';
import { type FightReport, RULES_VERSION } from '../../rules/state';

export interface Condition {
  readonly cell: number;
  readonly health: number;
  readonly shield: number;
  readonly mana: number;
  readonly isStunned: boolean;
  readonly isBurning: boolean;
}

export interface Recording {
  readonly report: FightReport;
  /** As they stand at the end, with their tallies. */
  readonly fighters: readonly Fighter[];
  /** By tick, then by fighter. */
  readonly conditions: readonly (readonly Condition[])[];
  /** By tick. */
  readonly events: readonly (readonly FightEvent[])[];
}

/**
 * Runs the server's fight again, and notes all that is to be seen. Null if this page's rules would
 * show another fight, as they may after an update.
 */
export function record(report: FightReport): Recording | null {
  if (report.rules !== RULES_VERSION) {
    return null;
  }
  const seen: FightEvent[] = [];
  const arena = openArena(report.lineups, report.seed, seen);
  const snapshot = () =>
    arena.fighters.map(({ cell, health, shield, mana, stunnedUntil, burn }) => ({
      cell,
      health,
      shield,
      mana,
      isStunned: stunnedUntil > arena.tick,
      isBurning: burn !== null,
    }));

  const conditions = [snapshot()];
  while (!isOver(arena)) {
    runTick(arena);
    conditions.push(snapshot());
  }
  const events = conditions.map((): FightEvent[] => []);
  for (const event of seen) {
    // What happens as the fight starts is shown with its first tick.
    const tick = Math.max(1, event.tick);
    events[tick]?.push({ ...event, tick });
  }

  const { outcome, ticks } = verdictOf(arena);
  return outcome === report.outcome && ticks === report.ticks
    ? { report, fighters: arena.fighters, conditions, events }
    : null;
}
