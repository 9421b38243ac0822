import { COPIES_PER_MERGE, MAX_ITEMS_PER_UNIT, MAX_STARS } from '../content/figures';
import { combination, type ItemId, isComponent } from '../content/items';
import { UNITS, type UnitId } from '../content/units';
import { boardLimit } from './economy';
import { BENCH_SPOTS, COLUMNS, hexOf, isOnBoard, ROWS, spotOf } from './spots';
import type { Fielded, Holding, Lineup, OwnedUnit, Seat } from './state';

const COLUMNS_FROM_MIDDLE = [3, 2, 4, 1, 5, 0, COLUMNS - 1];

export function unitAt({ units }: Holding, spot: number): OwnedUnit | undefined {
  return units.find((unit) => unit.spot === spot);
}

export function freeBenchSpot(holding: Holding): number | undefined {
  return BENCH_SPOTS.find((spot) => !unitAt(holding, spot));
}

/** In the front row for a unit that fights hand to hand, and in the back row for any other. */
export function freeBoardSpot(holding: Holding, kind: UnitId): number | undefined {
  const rows = UNITS[kind].body.range === 1 ? [0, 1] : [ROWS - 1, ROWS - 2];
  return rows
    .flatMap((y) => COLUMNS_FROM_MIDDLE.map((x) => spotOf({ x, y })))
    .find((spot) => !unitAt(holding, spot));
}

export function hasBoardRoom(holding: Holding): boolean {
  return holding.units.filter(isOnBoard).length < boardLimit(holding);
}

/** Nobody fights short-handed by oversight: empty places are filled from the left of the bench. */
export function fillBoard(holding: Holding): void {
  for (const spot of BENCH_SPOTS) {
    const unit = unitAt(holding, spot);
    if (unit && hasBoardRoom(holding)) {
      unit.spot = freeBoardSpot(holding, unit.kind) ?? spot;
    }
  }
}

export function fielded({ kind, stars, items, spot }: OwnedUnit): Fielded {
  const { x, y } = hexOf(spot);
  return { kind, stars, items: [...items], x, y };
}

export function lineupOf({ units, augments }: Holding): Lineup {
  return { units: units.filter(isOnBoard).map(fielded), augments: [...augments] };
}

/** What fights for the seat, and so what others see of it. */
export function fightingLineupOf(seat: Seat): Lineup {
  return seat.storedBoard?.lineup ?? lineupOf(seat);
}

function twins({ units }: Holding, kind: UnitId, stars: number): OwnedUnit[] {
  return units.filter((unit) => unit.kind === kind && unit.stars === stars);
}

/** The stars that one more copy would merge up to; 1 if it would not merge. */
export function starsWithOneMore(holding: Holding, kind: UnitId): number {
  let stars = 1;
  while (stars < MAX_STARS && twins(holding, kind, stars).length >= COPIES_PER_MERGE - 1) {
    stars++;
  }
  return stars;
}

/** Adds one copy, which needs no room if it merges. Undefined, and no change, if there is none. */
export function addCopy(holding: Holding, kind: UnitId): OwnedUnit | undefined {
  const stars = starsWithOneMore(holding, kind);
  // Sorted by spot, so that a unit on the board is the one that stays.
  const [kept, ...absorbed] = holding.units
    .filter((unit) => unit.kind === kind && unit.stars < stars)
    .sort((a, b) => a.spot - b.spot);
  if (kept) {
    kept.stars = stars;
    holding.units = holding.units.filter((unit) => !absorbed.includes(unit));
    for (const item of absorbed.flatMap((unit) => unit.items)) {
      if (!giveItem(kept, item)) {
        holding.items.push(item);
      }
    }
    return kept;
  }

  const spot = freeBenchSpot(holding);
  if (spot === undefined) {
    return undefined;
  }
  const unit = { id: holding.nextUnitId++, kind, stars, items: [], spot };
  holding.units.push(unit);
  return unit;
}

/** What `item` would combine into on this unit, which never carries more than one component. */
export function forgedWith(unit: OwnedUnit, item: ItemId): ItemId | undefined {
  const held = unit.items.find(isComponent);
  return held && combination(held, item);
}

export function canCarry(unit: OwnedUnit, item: ItemId): boolean {
  return unit.items.length < MAX_ITEMS_PER_UNIT || forgedWith(unit, item) !== undefined;
}

/** False, and no change, if the unit's hands are full. */
export function giveItem(unit: OwnedUnit, item: ItemId): boolean {
  if (!canCarry(unit, item)) {
    return false;
  }
  const forged = forgedWith(unit, item);
  unit.items = forged
    ? unit.items.map((held) => (isComponent(held) ? forged : held))
    : [...unit.items, item];
  return true;
}
