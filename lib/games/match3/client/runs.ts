import * as z from 'zod';
import { createStore } from 'zustand/vanilla';
import { type Failure, isOutage } from '@/lib/platform/browser/http';
import { type Owner, ownerOfCopies } from '@/lib/platform/browser/player';
import { readJson, storage } from '@/lib/platform/browser/storage';
import { trackUpload } from '@/lib/platform/browser/uploads';
import { attemptShape } from '../shapes';
import { api, pathOf } from './api';

const FORMAT = 1;
/** Older ones continue from the moves that the server has. Unsent results are never dropped. */
const MAX_OPEN_RUNS = 8;

const runShape = z.object({ attempt: attemptShape, clockMs: z.number(), isOver: z.boolean() });
const storedShape = z.object({
  format: z.literal(FORMAT),
  resetCount: z.int(),
  runs: z.array(runShape),
});

export type Run = z.infer<typeof runShape>;

export interface RunsStatus {
  /** Results that could not be sent wait `here` in the browser, or `nowhere` but in this page. */
  readonly unsent: 'here' | 'nowhere' | null;
  /** Why the server turned a result down for good. */
  readonly refusal: Failure | null;
  readonly wasDamaged: boolean;
}

/** The attempts in this browser: those being played, and results that wait to be handed in. */
export class Runs {
  readonly status = createStore<RunsStatus>(() => ({
    unsent: null,
    refusal: null,
    wasDamaged: false,
  }));

  private owner: Owner | undefined;
  private isInBrowser = true;
  private sending = Promise.resolve(true);

  /** The latest first. Read afresh each time, because another tab may have played. */
  all(): Run[] {
    const stored = storedShape.safeParse(readJson(this.key)).data;
    const text = stored ? null : storage.getItem(this.key);
    if (text) {
      storage.setItem(`${this.key}.damaged-${Date.now()}`, text);
      storage.removeItem(this.key);
      this.status.setState({ wasDamaged: true });
    }
    return stored && stored.resetCount === this.owner?.resetCount ? stored.runs : [];
  }

  /** Also drops any older open attempt at the same place, which another device has ended. */
  put(run: Run): void {
    const runs = this.all();
    const isSame = ({ attempt }: Run) => attempt.attemptId === run.attempt.attemptId;
    // A tab that lags behind must not replace a result.
    if (!runs.find(isSame)?.isOver) {
      const path = pathOf(run.attempt.home);
      this.write([
        run,
        ...runs.filter(({ isOver, attempt }) => isOver || pathOf(attempt.home) !== path),
      ]);
    }
  }

  /** Hands in every result, the oldest first. True if none is left waiting. Call it before all else. */
  send(): Promise<boolean> {
    this.sending = this.sending.then(() => this.sendResults());
    trackUpload(this.sending);
    return this.sending;
  }

  private async sendResults(): Promise<boolean> {
    // A page's player can change: a first visit without a connection has none yet.
    this.owner = await ownerOfCopies('match3');
    this.takeOverFromGuests();
    for (const { attempt } of this.all()
      .filter(({ isOver }) => isOver)
      .reverse()) {
      const reply = await api.finish(attempt, { playerId: this.owner?.id, attempts: 2 });
      if (!reply.ok && (isOutage(reply) || [401, 409, 429].includes(reply.status))) {
        this.status.setState({ unsent: this.isInBrowser ? 'here' : 'nowhere' });
        return false;
      }
      this.status.setState({ refusal: reply.ok ? null : reply });
      this.write(this.all().filter((run) => run.attempt.attemptId !== attempt.attemptId));
    }
    this.status.setState({ unsent: null });
    return true;
  }

  private takeOverFromGuests(): void {
    for (const { id, resetCount } of this.owner?.formerly ?? []) {
      const stored = storedShape.safeParse(readJson(keyOf(id))).data;
      if (stored?.resetCount === resetCount) {
        this.write([...stored.runs, ...this.all()]);
        storage.removeItem(keyOf(id));
      }
    }
  }

  private write(runs: readonly Run[]): void {
    const stale = runs.filter(({ isOver }) => !isOver).slice(MAX_OPEN_RUNS);
    const kept = runs.filter((run) => !stale.includes(run));
    const stored = { format: FORMAT, resetCount: this.owner?.resetCount ?? 0, runs: kept };
    this.isInBrowser = storage.setItem(this.key, JSON.stringify(stored));
  }

  private get key(): string {
    return keyOf(this.owner?.id);
  }
}

function keyOf(playerId: string | undefined): string {
  return `spielkiste.match3.runs.${playerId}`;
}
