import { ITEMS, type ItemId } from '../../content/items';
import type { Role } from '../../content/traits';
import { UNITS } from '../../content/units';
import type { Stat } from '../../content/vocabulary';
import { act } from '../actions';
import { canCarry, forgedWith } from '../roster';
import { BOARD_SPOTS, COLUMNS, isOnBoard, placeOf, spotOf } from '../spots';
import type { OwnedUnit, RulesContext, Seat } from '../state';
import { chooseAugment } from './choices';
import { bestIndex, chooseTeam, isMelee, strengthOf } from './judgement';
import { goShopping } from './shopping';
import { SKILLS } from './temperaments';

const STURDY: readonly Stat[] = ['health', 'armour', 'resist'];
const MARTIAL: readonly Stat[] = ['attack', 'speed', 'crit'];
const ARCANE: readonly Stat[] = ['power', 'mana'];

const WANTED_STATS: Readonly<Record<Role, readonly Stat[]>> = {
  warden: STURDY,
  brute: STURDY,
  blade: MARTIAL,
  stalker: MARTIAL,
  hunter: MARTIAL,
  mage: ARCANE,
  mender: ARCANE,
  hexer: ARCANE,
};

/** Each line's hexes in the order of filling, for a team that leans to the left. */
// biome-ignore format: one line a formation
const FORMATION = {
  front: [[2, 0], [3, 0], [1, 0], [4, 0], [0, 0], [5, 0], [2, 1], [1, 1], [3, 1], [6, 0], [4, 1]],
  back: [[1, 3], [0, 3], [2, 3], [3, 3], [1, 2], [4, 3], [2, 2], [5, 3], [3, 2], [6, 3], [0, 2]],
} as const;

/** One planning phase, through the same actions as a person's. */
export function playTurn(context: RulesContext, seat: Seat): void {
  if (seat.augmentOffer.length > 0) {
    act(context, seat, { action: 'pick_augment', index: chooseAugment(context, seat) });
  }
  goShopping(context, seat);
  const team = chooseTeam(seat);
  field(context, seat, team);
  position(context, seat, team);
  equip(context, seat, team);
}

function moveTo(
  context: RulesContext,
  seat: Seat,
  unit: OwnedUnit,
  spot: number | undefined,
): void {
  if (spot !== undefined && spot !== unit.spot) {
    act(context, seat, { action: 'move', unit_id: unit.id, to: placeOf(spot) });
  }
}

/** Swaps the team's members in for those who lost their place. */
function field(context: RulesContext, seat: Seat, team: readonly OwnedUnit[]): void {
  const dropped = seat.units.filter((unit) => isOnBoard(unit) && !team.includes(unit));
  for (const unit of team.filter((member) => !isOnBoard(member))) {
    const free = BOARD_SPOTS.filter((spot) => seat.units.every((other) => other.spot !== spot));
    moveTo(context, seat, unit, dropped.pop()?.spot ?? context.random.pick(free));
  }
}

function position(context: RulesContext, seat: Seat, team: readonly OwnedUnit[]): void {
  if (!SKILLS[seat.skill].isTactical) {
    return;
  }
  const leansLeft = context.random.chance(0.5);
  const isTank = ({ kind }: OwnedUnit) => WANTED_STATS[UNITS[kind].traits[1]] === STURDY;
  const melee = team.filter(({ kind }) => isMelee(kind));
  const lines = [
    [FORMATION.front, [...melee.filter(isTank), ...melee.filter((unit) => !isTank(unit))]],
    [FORMATION.back, team.filter(({ kind }) => !isMelee(kind))],
  ] as const;

  for (const [hexes, units] of lines) {
    hexes.forEach(([x, y], index) => {
      const unit = units[index];
      if (unit) {
        moveTo(context, seat, unit, spotOf({ x: leansLeft ? x : COLUMNS - 1 - x, y }));
      }
    });
  }
}

function equip(context: RulesContext, seat: Seat, team: readonly OwnedUnit[]): void {
  const { isTactical } = SKILLS[seat.skill];
  // From the end, so that the indexes of those still to come stay as they are.
  for (const [index, item] of [...seat.items.entries()].reverse()) {
    const carriers = team.filter((unit) => canCarry(unit, item));
    const carrier =
      carriers[
        bestIndex(carriers, (unit) =>
          isTactical ? benefitOf(item, unit) : context.random.int(0, team.length),
        )
      ];
    if (carrier) {
      act(context, seat, { action: 'equip', unit_id: carrier.id, item: index });
    }
  }
}

function benefitOf(item: ItemId, unit: OwnedUnit): number {
  const forged = forgedWith(unit, item);
  const { stats = {} } = ITEMS[forged ?? item].perk;
  const suits = WANTED_STATS[UNITS[unit.kind].traits[1]].some((stat) => stat in stats);
  return strengthOf(unit.kind, unit.stars) * (suits ? 3 : 1) * (forged ? 1.5 : 1);
}
