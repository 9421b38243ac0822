interface Standing {
  readonly levelId: number;
  readonly stars: number;
}

/**
 * A level is open once the one before it is won. One that was ever attempted stays open, even if
 * levels are put before it later.
 */
export function isUnlocked(
  levelIds: readonly number[],
  progress: readonly Standing[],
  levelId: number,
): boolean {
  const previousId = levelIds[levelIds.indexOf(levelId) - 1];
  return (
    previousId === undefined ||
    progress.some(
      (level) => level.levelId === levelId || (level.levelId === previousId && level.stars > 0),
    )
  );
}

interface LevelPlace {
  readonly campaignId: number;
  readonly levelId: number;
}

/**
 * The level last opened while its attempt is open, even if it has been withdrawn; otherwise the
 * first not yet won, preferably in the same campaign. `levels` are those on offer, in order.
 */
export function currentLevel(
  levels: readonly (Standing & LevelPlace)[],
  lastAttempt: (LevelPlace & { readonly isOpen: boolean }) | undefined,
): LevelPlace | undefined {
  if (lastAttempt?.isOpen) {
    return lastAttempt;
  }
  const toWin = levels.filter(({ stars }) => stars === 0);
  return (
    toWin.find(({ campaignId }) => campaignId === lastAttempt?.campaignId) ??
    toWin[0] ??
    levels.find(({ levelId }) => levelId === lastAttempt?.levelId) ??
    levels[0]
  );
}

interface Scored {
  readonly isCompleted: boolean;
  readonly score: number;
}

/** For sorting the better result first: any win beats any loss, and then the score decides. */
export function compareResults(one: Scored, other: Scored): number {
  return Number(other.isCompleted) - Number(one.isCompleted) || other.score - one.score;
}

/** The rows in order, each with its rank from 1. Equal results share one. */
export function withRanks<Row extends object>(
  rows: readonly Row[],
  compare: (one: Row, other: Row) => number,
): (Row & { rank: number })[] {
  const sorted = [...rows].sort(compare);
  return sorted.map((row) => ({
    ...row,
    rank: 1 + sorted.findIndex((other) => compare(other, row) === 0),
  }));
}
