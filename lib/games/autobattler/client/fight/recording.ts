import { type FightEvent, openArena } from '../../rules/combat/arena';
import { isOver, runTick, verdictOf } from '../../rules/combat/fight';
import type { Fighter } from '../../rules/combat/fighter';
import { CELL_COUNT } from '../../rules/combat/hexes';
import { FIGHT_RULES_VERSION, type FightReport, REVERSED, RULES_VERSION } from '../../rules/state';

export interface Condition {
  readonly cell: number;
  readonly health: number;
  readonly shield: number;
  readonly mana: number;
  readonly isStunned: boolean;
  readonly isBurning: boolean;
}

/** With a `seat` it is not the player's own fight, but one that they watch. */
export type ShownFight = FightReport & { readonly seat?: number };

export interface Recording {
  readonly report: ShownFight;
  /** As they stand at the end, with their tallies. */
  readonly fighters: readonly Fighter[];
  /** By tick, then by fighter. */
  readonly conditions: readonly (readonly Condition[])[];
  /** By tick. */
  readonly events: readonly (readonly FightEvent[])[];
}

/**
 * Runs the server's fight again, and notes all that is to be seen from the report's own side. Null if
 * this page's rules would show another fight, as they may after an update.
 */
export function record(report: ShownFight): Recording | null {
  if (report.rules < FIGHT_RULES_VERSION || report.rules > RULES_VERSION) {
    return null;
  }
  const seen: FightEvent[] = [];
  const [own, other] = report.lineups;
  const arena = openArena(
    report.turned ? [other, own] : [own, other],
    report.seed,
    seen,
    report.rules,
  );
  const cellSeen = (cell: number) => (report.turned ? CELL_COUNT - 1 - cell : cell);
  const snapshot = () =>
    arena.fighters.map(({ cell, health, shield, mana, stunnedUntil, burn }) => ({
      cell: cellSeen(cell),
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
    events[tick]?.push(
      'from' in event
        ? { ...event, tick, from: cellSeen(event.from), to: cellSeen(event.to) }
        : { ...event, tick },
    );
  }

  const { outcome, ticks } = verdictOf(arena);
  const fighters = arena.fighters.map(
    (fighter): Fighter => ({ ...fighter, side: report.turned === (fighter.side === 1) ? 0 : 1 }),
  );
  return (report.turned ? REVERSED[outcome] : outcome) === report.outcome && ticks === report.ticks
    ? { report, fighters, conditions, events }
    : null;
}
