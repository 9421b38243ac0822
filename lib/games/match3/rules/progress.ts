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

/**
 * The level last opened while its attempt is open; otherwise the first not yet won, preferably in
 * the same campaign. `levels` are those of all active campaigns, in order.
 */
export function currentLevel<Level extends Standing & { readonly campaignId: number }>(
  levels: readonly Level[],
  lastAttempt: { readonly levelId: number | null; readonly isOpen: boolean } | undefined,
): Level | undefined {
  const last = levels.find(({ levelId }) => levelId === lastAttempt?.levelId);
  if (last && lastAttempt?.isOpen) {
    return last;
  }
  const toWin = levels.filter(({ stars }) => stars === 0);
  return (
    toWin.find(({ campaignId }) => campaignId === last?.campaignId) ?? toWin[0] ?? last ?? levels[0]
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
