import { UNITS, type UnitId } from '../../content/units';
import { boardLimit } from '../economy';
import type { OwnedUnit, Seat } from '../state';
import { countTraits, type TraitCounts } from '../synergies';
import { planOf, SKILLS } from './temperaments';

// Worth is in points, where a one-star unit for one gold has 4.

const WORTH_BY_COST = [4, 5.3, 7, 9.3, 12];
const WORTH_BY_STARS = [1, 1.8, 3.2];
/** What a unit adds by being the first, second and so on of a trait. */
const WORTH_BY_TRAIT_COUNT = [0, 1.6, 0.9, 2.6, 1.2, 3.4];
const WORTH_PER_ITEM = 0.6;
const DUPLICATE_PENALTY = 2.5;
/** For each unit by which one line would outnumber the other. */
const LOPSIDED_PENALTY = 0.45;

export function isMelee(kind: UnitId): boolean {
  return UNITS[kind].body.range === 1;
}

export function strengthOf(kind: UnitId, stars: number): number {
  return (WORTH_BY_COST[UNITS[kind].cost - 1] ?? 0) * (WORTH_BY_STARS[stars - 1] ?? 0);
}

/** What the unit's traits would add to a team with these counts. */
export function fitOf(seat: Seat, kind: UnitId, counts: TraitCounts): number {
  let fit = 0;
  for (const trait of UNITS[kind].traits) {
    fit += WORTH_BY_TRAIT_COUNT[counts[trait]] ?? 0;
    fit += trait === seat.favourite ? planOf(seat).loyalty : 0;
  }
  return fit * SKILLS[seat.skill].traitSense;
}

/** The units to field, each chosen as the best addition to those before it. */
export function chooseTeam(seat: Seat): OwnedUnit[] {
  const team: OwnedUnit[] = [];
  const counts = countTraits([], seat.augments);
  const waiting = [...seat.units];
  let meleeLead = 0;

  const isDuplicate = ({ kind }: OwnedUnit) => team.some((member) => member.kind === kind);
  const worthOf = (unit: OwnedUnit) =>
    strengthOf(unit.kind, unit.stars) +
    unit.items.length * WORTH_PER_ITEM +
    (isDuplicate(unit) ? -DUPLICATE_PENALTY : fitOf(seat, unit.kind, counts)) +
    (isMelee(unit.kind) ? -meleeLead : meleeLead) * LOPSIDED_PENALTY;

  for (let room = boardLimit(seat); room > 0; room--) {
    const [best] = waiting.splice(bestIndex(waiting, worthOf), 1);
    if (!best) {
      break;
    }
    for (const trait of isDuplicate(best) ? [] : UNITS[best.kind].traits) {
      counts[trait]++;
    }
    meleeLead += isMelee(best.kind) ? 1 : -1;
    team.push(best);
  }
  return team;
}

/** The first of the best; -1 if there are no choices. */
export function bestIndex<T>(choices: readonly T[], worthOf: (choice: T) => number): number {
  let best = -1;
  let bestWorth = 0;
  choices.forEach((choice, index) => {
    const worth = worthOf(choice);
    if (best === -1 || worth > bestWorth) {
      best = index;
      bestWorth = worth;
    }
  });
  return best;
}
