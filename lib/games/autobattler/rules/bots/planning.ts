// A hill climb over formations. It knows what a player can scout, and never the real fight's seed.
import { sum } from '@/lib/engine/math';
import type { Random } from '@/lib/engine/random';
import { act } from '../actions';
import { LAST_TICK, openArena } from '../combat/arena';
import { isOver, runTick } from '../combat/fight';
import type { Fighter } from '../combat/fighter';
import { seatAt } from '../context';
import { rivalOf } from '../pairing';
import { fightingLineupOf, lineupOf } from '../roster';
import { BOARD_SPOTS, COLUMNS, hexOf, isOnBoard, placeOf, ROWS, spotOf } from '../spots';
import type { Lineup, OwnedUnit, RulesContext, Seat } from '../state';
import { isMelee } from './judgement';
import { SKILLS } from './temperaments';

/** A change is kept only if it does better over this many fights, which evens out their luck. */
const TRIALS = 2;
const HIGHEST_SEED = 2 ** 31 - 1;
/** Of the changes tried, the share that brings a unit in from the bench. */
const SUBSTITUTION_SHARE = 0.25;

type Formation = readonly OwnedUnit[];

/** Tried first: things as they stand, and the whole team on the other flank. */
const OPENINGS = [(formation: Formation) => formation, mirrored];

/** Rearranges board and bench against the next opponent. Returns the ticks that it simulated. */
export function counterPosition(context: RulesContext, seat: Seat): number {
  const { game, random } = context;
  const { searchTicks } = SKILLS[seat.skill];
  const rival = rivalOf(game.pairings, seat.index);
  if (searchTicks === 0 || !rival || !seat.units.some(isOnBoard)) {
    return 0;
  }
  const enemies = fightingLineupOf(seatAt(game, rival.seat));
  const seeds = Array.from({ length: TRIALS }, () => random.int(0, HIGHEST_SEED));
  let best: Formation = seat.units;
  let bestMargins: number[] = [];
  let spent = 0;

  for (let step = 0; spent + TRIALS * LAST_TICK <= searchTicks; step++) {
    const formation = OPENINGS[step]?.(best) ?? varied(best, random);
    const lineup = lineupOf({ ...seat, units: [...formation] });
    const margins: number[] = [];
    for (const seed of seeds) {
      const { margin, ticks } = rehearse([lineup, enemies], seed);
      spent += ticks;
      margins.push(margin);
      if (step > 0 && sum(margins) <= sum(bestMargins.slice(0, margins.length))) {
        break;
      }
      if (margins.length === TRIALS) {
        [best, bestMargins] = [formation, margins];
      }
    }
    // A fight against an empty board takes no ticks.
    spent++;
  }
  takeUp(context, seat, best);
  return spent;
}

/** The margin is the share of its health that side 0 keeps, less the other side's. */
function rehearse(lineups: readonly [Lineup, Lineup], seed: number) {
  const arena = openArena(lineups, seed);
  const [own, other] = arena.teams.map((team) => sum(team.map(({ fullHealth }) => fullHealth)));
  while (!isOver(arena)) {
    runTick(arena);
  }
  const shareOf = (team: readonly Fighter[], full = 0) =>
    full && sum(team.map(({ health }) => health)) / full;
  const margin = shareOf(arena.teams[0], own) - shareOf(arena.teams[1], other);
  return { margin, ticks: arena.tick };
}

function mirrored(formation: Formation): Formation {
  return formation.map((unit) => {
    const { x, y } = hexOf(unit.spot);
    return isOnBoard(unit) ? { ...unit, spot: spotOf({ x: COLUMNS - 1 - x, y }) } : unit;
  });
}

/** One unit moves, and swaps places with whoever stands there. */
function varied(formation: Formation, random: Random): Formation {
  const mover = random.pick(formation.filter(isOnBoard));
  const benched = formation.filter((unit) => !isOnBoard(unit));
  const hexes = BOARD_SPOTS.filter(
    (spot) => spot !== mover.spot && (isMelee(mover.kind) || hexOf(spot).y >= ROWS / 2),
  );
  const to =
    benched.length > 0 && random.chance(SUBSTITUTION_SHARE)
      ? random.pick(benched).spot
      : random.pick(hexes);
  return formation.map((unit) => {
    if (unit === mover) {
      return { ...unit, spot: to };
    }
    return unit.spot === to ? { ...unit, spot: mover.spot } : unit;
  });
}

/** Through a player's own actions. The bench comes first, which makes room on the board. */
function takeUp(context: RulesContext, seat: Seat, formation: Formation): void {
  const moves = formation.map(({ id, spot }) => ({ id, spot })).sort((a, b) => b.spot - a.spot);
  for (const { id, spot } of moves) {
    act(context, seat, { action: 'move', unit_id: id, to: placeOf(spot) });
  }
}
