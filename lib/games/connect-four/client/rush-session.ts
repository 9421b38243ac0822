import { createStore } from 'zustand/vanilla';
import { recordPlay } from '@/lib/platform/browser/play-log';
import { PUZZLES } from '../content/puzzles';
import type { Puzzle } from '../rules/puzzles';
import { RUSH_MS, RUSH_STRIKES, rushOf } from '../rules/rush';
import { SavedProgress } from './puzzle-progress';

/** Shorter than in a single puzzle, since the clock runs meanwhile. */
const DEFENCE_MS = 400;
const NEXT_PUZZLE_MS = 800;

const PLAY = { game: 'connect-four', subject: 'puzzle' } as const;

export interface Rush {
  readonly puzzles: readonly Puzzle[];
  /** The puzzle on the board. */
  readonly index: number;
  /** How many moves of its solution are on the board. */
  readonly step: number;
  readonly wrongColumn: number | null;
  /** Whether each finished puzzle was solved. */
  readonly results: readonly boolean[];
  /** On this device's clock, which also runs while the page is hidden. */
  readonly deadline: number;
  readonly bestBefore: number;
  readonly ending: 'time' | 'strikes' | 'cleared' | 'stopped' | null;
}

export function scoreOf({ results }: Rush): number {
  return results.filter(Boolean).length;
}

export function strikesOf(rush: Rush): number {
  return rush.results.length - scoreOf(rush);
}

export function awaitsMove({ ending, step, index, results }: Rush): boolean {
  return ending === null && step % 2 === 0 && results.length === index;
}

/** Three minutes of puzzles. Works until `signal` aborts. */
export class RushSession {
  /** Null before the first rush. */
  readonly store = createStore<Rush | null>(() => null);
  readonly progress: SavedProgress;
  private stepTimer: number | undefined;
  private endTimer: number | undefined;

  constructor(signal: AbortSignal) {
    this.progress = new SavedProgress(signal);
    signal.addEventListener('abort', () => this.stopTimers());
  }

  start(seed: number): void {
    this.stopTimers();
    const rush = {
      puzzles: rushOf(PUZZLES, seed),
      index: 0,
      step: 0,
      wrongColumn: null,
      results: [],
      deadline: Date.now() + RUSH_MS,
      bestBefore: this.progress.current.bestRush,
      ending: null,
    };
    this.store.setState(rush, true);
    this.endTimer = window.setTimeout(() => this.end('time'), RUSH_MS);
    recordPlay({ ...PLAY, kind: 'started' });
  }

  drop(column: number): void {
    const rush = this.store.getState();
    if (!rush || !awaitsMove(rush)) {
      return;
    }
    const { solution } = rush.puzzles[rush.index] as Puzzle;
    // A timer stands still while the device sleeps.
    if (Date.now() >= rush.deadline) {
      this.end('time');
    } else if (column !== solution[rush.step]) {
      this.finishPuzzle({ ...rush, wrongColumn: column, results: [...rush.results, false] });
    } else if (rush.step + 1 === solution.length) {
      this.finishPuzzle({ ...rush, step: solution.length, results: [...rush.results, true] });
    } else {
      this.store.setState({ step: rush.step + 1 });
      this.later({ step: rush.step + 2 }, DEFENCE_MS);
    }
  }

  end(ending: NonNullable<Rush['ending']>): void {
    if (this.store.getState()?.ending === null) {
      this.stopTimers();
      this.store.setState({ ending });
      this.progress.slot.flush();
      recordPlay({ ...PLAY, kind: 'finished' });
    }
  }

  private finishPuzzle(rush: Rush): void {
    this.store.setState(rush);
    // At once, so that a record outlasts a page that is closed in mid-rush.
    if (scoreOf(rush) > this.progress.current.bestRush) {
      this.progress.add({ bestRush: scoreOf(rush) });
    }
    if (strikesOf(rush) === RUSH_STRIKES) {
      this.end('strikes');
    } else if (rush.results.length === rush.puzzles.length) {
      this.end('cleared');
    } else {
      this.later({ index: rush.index + 1, step: 0, wrongColumn: null }, NEXT_PUZZLE_MS);
    }
  }

  private later(change: Partial<Rush>, delayMs: number): void {
    this.stepTimer = window.setTimeout(() => this.store.setState(change), delayMs);
  }

  private stopTimers(): void {
    clearTimeout(this.stepTimer);
    clearTimeout(this.endTimer);
  }
}
