/** How a run ended. */
export interface Outcome {
  /** The game's headline number, such as points, a place or milliseconds. */
  readonly score: number;
  /** Orders a leaderboard, the highest first. Null keeps the run off it. */
  readonly merit: number | null;
  /** From 0 to 100, for the weekly table. */
  readonly points: number;
  /** Whatever else the game needs to word the result. */
  readonly figures: Readonly<Record<string, number>>;
}

/** All that is stored of a run's play. */
export interface Recording {
  readonly rulesVersion: number;
  readonly setup: unknown;
  readonly log: readonly unknown[];
}

/** Plays a recording again. Where it cannot, it says why. */
export type Verifier = (recording: Recording) => Outcome | 'other_rules' | 'invalid_log';
