import type { Batch } from './messages';

/** Batches that are waiting share one sync, as long as that keeps the first no longer than this. */
const GROUP_MS = 10;
/** Per statement, so that a game's last move, which writes much that is small, is still quick. */
const SLOW_MS = 1.5;
/** How much of a batch's expected time is its latest, so that one pause does not make it slow. */
const LATEST_WEIGHT = 0.25;
const MAX_KINDS = 1000;

/** Batches with the same statements. */
interface Kind {
  /** Per statement. */
  expectedMs: number;
}

/**
 * The one backend runs a batch at a time. Quick batches and slow ones take turns, so that a move
 * waits for one large save and not for all of them.
 */
export class BatchQueue {
  private readonly waiting: { readonly batch: Batch; readonly kind: Kind }[] = [];
  private readonly kinds = new Map<string, Kind>();
  private wasSlow = false;

  constructor(private readonly now = () => performance.now()) {}

  get isEmpty(): boolean {
    return this.waiting.length === 0;
  }

  add(batch: Batch): void {
    if (this.kinds.size >= MAX_KINDS) {
      this.kinds.clear();
    }
    const statements = batch.queries.map(({ query }) => query).join();
    const kind = this.kinds.get(statements) ?? { expectedMs: 0 };
    this.kinds.set(statements, kind);
    this.waiting.push({ batch, kind });
  }

  /** Gives the next slow turn to other work, which says whether it took it. */
  offerSlowTurn(work: () => boolean): boolean {
    const isTaken = !this.isQuicksTurn() && work();
    this.wasSlow ||= isTaken;
    return isTaken;
  }

  /** Runs the batches for one sync: the quick ones that are waiting, or one slow one. */
  runGroup(run: (batch: Batch) => void): void {
    const isSlow = !this.isQuicksTurn() && this.indexOfFirst(true) >= 0;
    this.wasSlow = isSlow;

    const end = this.now() + (isSlow ? 0 : GROUP_MS);
    do {
      const index = this.indexOfFirst(isSlow);
      const [next] = index < 0 ? [] : this.waiting.splice(index, 1);
      if (!next) {
        return;
      }
      const start = this.now();
      run(next.batch);
      const ms = (this.now() - start) / next.batch.queries.length;
      next.kind.expectedMs += LATEST_WEIGHT * (ms - next.kind.expectedMs);
    } while (this.now() < end);
  }

  private isQuicksTurn(): boolean {
    return this.wasSlow && this.indexOfFirst(false) >= 0;
  }

  private indexOfFirst(isSlow: boolean): number {
    return this.waiting.findIndex(({ kind }) => kind.expectedMs > SLOW_MS === isSlow);
  }
}
