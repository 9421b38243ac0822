export const MODE_IDS = ['full', 'quick'] as const;
export type ModeId = (typeof MODE_IDS)[number];

/** The times apply only where several people play. */
export interface Mode {
  readonly startingHp: number;
  /** On top of each round's XP, so that a short game reaches the dear units too. */
  readonly bonusXp: number;
  readonly planningMs: number;
  /** Added to the planning time of a round with augments. */
  readonly augmentMs: number;
  /** For each person's turn at the carousel, and for planning afterwards, since no fight follows. */
  readonly pickMs: number;
  /** The speed at which there is time to watch a fight. */
  readonly fightSpeed: 1 | 2;
}

export const MODES: Readonly<Record<ModeId, Mode>> = {
  full: {
    startingHp: 100,
    bonusXp: 0,
    planningMs: 40_000,
    augmentMs: 15_000,
    pickMs: 10_000,
    fightSpeed: 1,
  },
  quick: {
    startingHp: 40,
    bonusXp: 2,
    planningMs: 25_000,
    augmentMs: 10_000,
    pickMs: 8000,
    fightSpeed: 2,
  },
};

/** After this long without a request, a bot keeps a person's seat. */
export const ABSENCE_MS = 60_000;
/** A game counts for a person's figures if a bot kept their seat for no more rounds than this. */
export const ROUNDS_EXCUSED = 3;
