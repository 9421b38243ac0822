import { createStore } from 'zustand/vanilla';
import { SaveSlot } from '@/lib/platform/browser/save-slot';
import { NO_PROGRESS, type PuzzleProgress, puzzleSave, withProgress } from '../puzzle-save';

/** A page's view of the puzzles' save, which follows other tabs and devices until `signal` aborts. */
export class SavedProgress {
  /** Null until the browser's copy has been read. */
  readonly store = createStore<PuzzleProgress | null>(() => null);
  readonly slot: SaveSlot<PuzzleProgress>;

  constructor(signal: AbortSignal) {
    this.slot = new SaveSlot(puzzleSave, signal);
    this.slot.follower = { onMerge: () => this.show() };
    // The browser's copy answers at once, and the server may know more.
    this.slot.ready().then(() => this.show());
    this.slot.load();
  }

  get current(): PuzzleProgress {
    return this.slot.state ?? NO_PROGRESS;
  }

  add(more: Partial<PuzzleProgress>): void {
    this.slot.save(withProgress(this.current, more));
    this.show();
  }

  private show(): void {
    this.store.setState(this.current, true);
  }
}
