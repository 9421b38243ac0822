import { createStore } from 'zustand/vanilla';
import { recordPlay } from '@/lib/platform/browser/play-log';
import { PUZZLE_RATINGS } from '../content/puzzles';
import { hasTried, ratingAfter } from '../rules/puzzle-rating';
import type { Puzzle } from '../rules/puzzles';
import { SavedProgress } from './puzzle-progress';

/** Long enough for a disc to land and be seen. */
const STEP_MS = 700;

const PLAY = { game: 'connect-four', subject: 'puzzle' } as const;

export interface PuzzleState {
  /** How many moves of the solution are on the board. */
  readonly step: number;
  /** A wrong disc, until it is taken back. */
  readonly wrongColumn: number | null;
  readonly hasJustMissed: boolean;
  readonly isRevealed: boolean;
  /** Null unless the first try at this puzzle was made here. */
  readonly ratingChange: number | null;
}

const START: PuzzleState = {
  step: 0,
  wrongColumn: null,
  hasJustMissed: false,
  isRevealed: false,
  ratingChange: null,
};

/** One puzzle: checks moves, plays the defence, and notes a success. Works until `signal` aborts. */
export class PuzzleSession {
  readonly store = createStore(() => START);
  readonly progress: SavedProgress;
  private timer: number | undefined;
  private hasStarted = false;
  /** The player has done something here, which news of an earlier success must not undo. */
  private isTouched = false;

  constructor(
    private readonly puzzle: Puzzle,
    signal: AbortSignal,
    /** Opens it for its first rated try, even if it was solved before there were ratings. */
    private readonly isForRating = false,
  ) {
    this.progress = new SavedProgress(signal);
    this.progress.store.subscribe(() => this.showIfSolved());
    signal.addEventListener('abort', () => clearTimeout(this.timer));
  }

  drop(column: number): void {
    const { step } = this.store.getState();
    this.noteStart();
    if (column === this.puzzle.solution[step]) {
      this.advance();
    } else {
      this.rate('failed');
      this.store.setState({ wrongColumn: column, hasJustMissed: true });
      this.later(() => this.store.setState({ wrongColumn: null }));
    }
  }

  /** Plays the rest of the solution, which then does not count as solved. */
  reveal(): void {
    this.noteStart();
    this.rate('failed');
    this.store.setState({ isRevealed: true });
    this.advance();
  }

  restart(): void {
    this.hasStarted = false;
    this.isTouched = true;
    this.store.setState(START);
  }

  private showIfSolved(): void {
    const { current } = this.progress;
    const { number } = this.puzzle;
    const isOpen = this.isForRating && !hasTried(current, number);
    if (!this.isTouched && !isOpen && current.solved.includes(number)) {
      this.store.setState({ step: this.puzzle.solution.length });
    }
  }

  private advance(): void {
    const step = this.store.getState().step + 1;
    this.store.setState({ step, wrongColumn: null, hasJustMissed: false });
    if (step === this.puzzle.solution.length) {
      this.finish();
    } else if (step % 2 === 1 || this.store.getState().isRevealed) {
      this.later(() => this.advance());
    }
  }

  private finish(): void {
    const { isRevealed } = this.store.getState();
    clearTimeout(this.timer);
    recordPlay({ ...PLAY, kind: 'finished', outcome: isRevealed ? 'lost' : 'won' });
    if (!isRevealed) {
      this.rate('passed');
      this.progress.add({ solved: [this.puzzle.number] });
    }
    this.progress.slot.flush();
  }

  /** Only the first try counts, and a wrong disc counts at once, so that leaving does not undo it. */
  private rate(result: 'passed' | 'failed'): void {
    const { progress, puzzle } = this;
    if (!hasTried(progress.current, puzzle.number)) {
      const rating = () => ratingAfter(progress.current, PUZZLE_RATINGS).rating;
      const before = rating();
      progress.add({ [result]: [puzzle.number] });
      this.store.setState({ ratingChange: rating() - before });
    }
  }

  private noteStart(): void {
    this.isTouched = true;
    if (!this.hasStarted) {
      this.hasStarted = true;
      recordPlay({ ...PLAY, kind: 'started' });
    }
  }

  private later(action: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(action, STEP_MS);
  }
}
