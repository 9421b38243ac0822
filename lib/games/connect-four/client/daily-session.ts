import { createStore } from 'zustand/vanilla';
import { type Failure, pause, type Reply } from '@/lib/platform/browser/http';
import type { DailyRun } from '../contract';
import { client } from './online/api';

/** Long enough for a disc to land and be seen. */
const STEP_MS = 600;
/** The board appears where Start was, and half of a double tap there would be a mistake. */
const OPENING_MS = 500;
const SOLVED_MS = 1100;

export interface DailyPlayState {
  readonly run: DailyRun | null;
  /** By `Date.now()`, the moment at which the run's clock stood at 0. */
  readonly startedAt: number;
  /** A disc that is on the board while the server judges it. */
  readonly guessed: number | null;
  readonly verdict: 'right' | 'wrong' | 'solved' | null;
  readonly failure: Failure | null;
}

/** The daily's three puzzles. The server knows the solutions, and judges each move. */
export class DailySession {
  readonly store = createStore<DailyPlayState>(() => ({
    run: null,
    startedAt: 0,
    guessed: null,
    verdict: null,
    failure: null,
  }));

  constructor(private readonly course: string) {
    this.open();
  }

  async open(): Promise<void> {
    this.store.setState({ failure: null });
    const isClear = pause(OPENING_MS);
    const reply = await client.post('/api/connect-four/runs', { body: { course: this.course } });
    const answeredAt = Date.now();
    await isClear;
    this.show(reply, answeredAt);
  }

  async drop(column: number): Promise<void> {
    const { run, guessed } = this.store.getState();
    if (!run || guessed !== null) {
      return;
    }
    this.store.setState({ guessed: column, verdict: null, failure: null });
    const landed = pause(STEP_MS);
    const reply = await client.post('/api/connect-four/runs/{id}/guesses', {
      params: run,
      body: { turn: run.turn, column },
    });
    const answeredAt = Date.now();
    const verdict = reply.ok ? verdictOf(run, column, reply.data) : null;
    this.store.setState({ verdict });
    await (verdict === 'solved' ? pause(SOLVED_MS) : landed);
    this.show(reply, answeredAt);
  }

  async giveUp(run: DailyRun): Promise<Reply<DailyRun>> {
    const reply = await client.post('/api/connect-four/runs/{id}/give-up', {
      params: run,
      body: {},
    });
    if (reply.ok) {
      this.show(reply);
    }
    return reply;
  }

  private show(reply: Reply<DailyRun>, answeredAt = Date.now()): void {
    this.store.setState(({ run, verdict }) => {
      if (!reply.ok || run?.outcome) {
        return { guessed: null, failure: reply.ok ? null : reply };
      }
      const startedAt = answeredAt - reply.data.elapsedMs;
      return {
        run: reply.data,
        startedAt,
        guessed: null,
        verdict: verdict === 'solved' ? null : verdict,
      };
    });
  }
}

/** Null if the run has moved on in another tab, so that this guess was not judged. */
function verdictOf(before: DailyRun, column: number, after: DailyRun): DailyPlayState['verdict'] {
  if (after.turn === before.turn) {
    return after.wrongColumns.includes(column) ? 'wrong' : null;
  }
  if (after.turn > before.turn + 1) {
    return null;
  }
  if (after.solved > before.solved) {
    return 'solved';
  }
  return after.moves[before.moves.length] === column ? 'right' : null;
}
