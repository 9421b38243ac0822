import { createStore } from 'zustand/vanilla';
import { recordPlay } from '@/lib/platform/browser/play-log';
import { SaveSlot } from '@/lib/platform/browser/save-slot';
import { type PuzzleProgress, puzzleSave, withSolved } from '../puzzle-save';
import type { Puzzle } from '../rules/puzzles';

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
}

const START: PuzzleState = { step: 0, wrongColumn: null, hasJustMissed: false, isRevealed: false };

/** One puzzle: checks moves, plays the defence, and notes a success. Works until `signal` aborts. */
export class PuzzleSession {
  readonly store = createStore(() => START);
  readonly slot: SaveSlot<PuzzleProgress>;
  private timer: number | undefined;
  private hasStarted = false;
  /** The player has done something here, which news of an earlier success must not undo. */
  private isTouched = false;

  constructor(
    private readonly puzzle: Puzzle,
    signal: AbortSignal,
  ) {
    this.slot = new SaveSlot(puzzleSave, signal);
    // The browser's copy answers at once, and the server may know more.
    this.slot.ready().then(() => this.showIfSolved());
    this.slot.load().then(() => this.showIfSolved());
    signal.addEventListener('abort', () => clearTimeout(this.timer));
  }

  drop(column: number): void {
    const { step } = this.store.getState();
    this.noteStart();
    if (column === this.puzzle.solution[step]) {
      this.advance();
    } else {
      this.store.setState({ wrongColumn: column, hasJustMissed: true });
      this.later(() => this.store.setState({ wrongColumn: null }));
    }
  }

  /** Plays the rest of the solution, which then does not count as solved. */
  reveal(): void {
    this.noteStart();
    this.store.setState({ isRevealed: true });
    this.advance();
  }

  restart(): void {
    this.hasStarted = false;
    this.isTouched = true;
    this.store.setState(START);
  }

  private showIfSolved(): void {
    if (!this.isTouched && this.slot.state?.solved.includes(this.puzzle.number)) {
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
      this.slot.save(withSolved(this.slot.state, [this.puzzle.number]));
      this.slot.flush();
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
