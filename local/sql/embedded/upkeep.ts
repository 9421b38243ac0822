import { freeBytes } from '../../durable';
import type { Engine } from './engine';
import { liveBytesOf, sizeOf, tablesDue } from './tables';

const MIB = 2 ** 20;

/** A page's first change after a checkpoint puts all of it in the WAL, so this bounds the next. */
const CHECKPOINT = { bytes: 4 * MIB, ms: 5 * 60_000 };
const SURVEY = { bytes: 2 * MIB, ms: 5000 };
/** With no write for this long nobody is playing, and a longer step may run. */
export const QUIET_MS = 20_000;
const RETRY_MS = 60_000;

/** A table is shrunk once it has this much to give back, and more than it keeps. */
const SPARE_BYTES = 16 * MIB;
/** The most that a rewrite may have to copy. */
const COPY_BYTES = { inPlay: 2 * MIB, quiet: 64 * MIB };
/** Reading a page costs about this share of copying one. */
const READ_COST = 0.1;

/** A place in the WAL, in bytes, and when it was there. */
interface Mark {
  readonly position: number;
  readonly at: number;
}

type Step = () => unknown;

/** What autovacuum and the checkpointer would do, which PGlite lacks, in short steps. */
export class Upkeep {
  private readonly steps: Step[] = [];
  /** Tables with room to give back, which takes too long while somebody plays. */
  private readonly awaitingQuiet = new Set<string>();
  private checkpointed: Mark = { position: 0, at: 0 };
  private surveyed: Mark = { position: 0, at: 0 };
  /** The position includes upkeep's own writes, so that they do not count as play. */
  private played: Mark;
  private pausedUntil = 0;

  constructor(
    private readonly engine: Engine,
    private readonly folder: string,
  ) {
    this.played = { position: engine.flush(), at: Number.NEGATIVE_INFINITY };
  }

  /** Does one thing if any is due, and says whether it did. The position is the WAL's. */
  step(position: number, at = performance.now()): boolean {
    const now = { position, at };
    if (position > this.played.position) {
      this.played = now;
    }
    const step = this.nextStep(now);
    if (!step) {
      return false;
    }
    try {
      step();
    } catch (error) {
      this.pausedUntil = at + RETRY_MS;
      throw error;
    } finally {
      this.played = { ...this.played, position: this.engine.flush() };
    }
    return true;
  }

  private nextStep(now: Mark): Step | undefined {
    if (now.at < this.pausedUntil) {
      return undefined;
    }
    if (isDue(CHECKPOINT, this.checkpointed, now)) {
      return () => {
        this.run('checkpoint');
        this.checkpointed = { ...now, position: this.engine.flush() };
      };
    }
    if (this.steps.length > 0) {
      return this.steps.shift();
    }
    if (isDue(SURVEY, this.surveyed, now)) {
      const isFirst = this.surveyed.position === 0;
      this.surveyed = now;
      return () => this.survey(isFirst);
    }
    const [table] = this.awaitingQuiet;
    if (table && now.at - this.played.at >= QUIET_MS) {
      this.awaitingQuiet.delete(table);
      return () => this.shrink(table, true);
    }
    return undefined;
  }

  private survey(isFirst: boolean): void {
    const vacuumed = new Set<string>();
    for (const { name, owner, needsVacuum, needsAnalyze } of tablesDue(
      this.engine.session,
      isFirst,
    )) {
      if (needsVacuum) {
        // Cutting off a table's empty end means reading all of that, however long it is.
        this.steps.push(() => this.run(`vacuum (truncate false, process_toast false) ${name}`));
        if (owner) {
          vacuumed.add(owner);
        }
      }
      if (needsAnalyze) {
        this.steps.push(() => this.run(`analyze ${name}`));
      }
    }
    this.steps.push(...[...vacuumed].map((table) => () => this.shrink(table, false)));
  }

  /** A vacuum only frees room for reuse. A rewrite gives it back, at the cost of what is kept. */
  private shrink(table: string, isQuiet: boolean): void {
    const { session } = this.engine;
    const { heap, total } = sizeOf(session, table);
    if (total < SPARE_BYTES) {
      return;
    }
    const live = liveBytesOf(session, table);
    if (total < 2 * live + SPARE_BYTES) {
      return;
    }
    const cost = live + READ_COST * heap;
    const hasRoom = freeBytes(this.folder) > 4 * live + 2 * SPARE_BYTES;
    if (hasRoom && cost <= COPY_BYTES[isQuiet ? 'quiet' : 'inPlay']) {
      this.run(`vacuum full ${table}`);
    } else if (isQuiet) {
      this.run(`vacuum ${table}`);
    } else {
      this.awaitingQuiet.add(table);
    }
  }

  private run(statement: string): void {
    this.engine.session.rows(statement);
  }
}

/** After that much WAL, or that long after the last time if there is any. */
function isDue(every: { bytes: number; ms: number }, last: Mark, now: Mark): boolean {
  const bytes = now.position - last.position;
  return bytes >= every.bytes || (bytes > 0 && now.at - last.at >= every.ms);
}
