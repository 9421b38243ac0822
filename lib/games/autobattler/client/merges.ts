import type { Holding, OwnedUnit } from '../rules/state';

export interface Merge {
  readonly unit: OwnedUnit;
  /** The copies that went into it, where they stood. One just bought stood nowhere. */
  readonly copies: readonly OwnedUnit[];
}

/** The unit that has gained a star from one holding to the next. */
export function mergeBetween(before: Holding, after: Holding): Merge | undefined {
  for (const unit of after.units) {
    const copies = before.units.filter(
      ({ id, kind, stars }) =>
        kind === unit.kind &&
        stars < unit.stars &&
        !after.units.some((kept) => kept.id === id && kept.stars === stars),
    );
    const isNew = !before.units.some(({ id, stars }) => id === unit.id && stars >= unit.stars);
    if (isNew && copies.length >= 2) {
      return { unit, copies };
    }
  }
  return undefined;
}
