import * as z from 'zod';
import { createStore } from 'zustand/vanilla';
import type { Failure, Reply } from '@/lib/platform/browser/http';
import type { Scope } from '@/lib/platform/browser/store/device';
import { isFinal } from '@/lib/platform/browser/store/outbox';
import { openScope } from '@/lib/platform/browser/store/page';
import { attemptShape } from '../shapes';
import { pathOf, resultRequest } from './api';
import { readStored } from './stored';

const ATTEMPTS = 'attempt/';
const RESULTS = 'results';
const REFUSAL = 'refusal';
const FORMAT = 1;
/** Older ones continue from the moves that the server has. Unsent results are never dropped. */
const MAX_OPEN_RUNS = 8;

const runShape = z.object({ attempt: attemptShape, clockMs: z.number(), isOver: z.boolean() });
const storedShape = z.object({ format: z.literal(FORMAT), run: runShape, playedAt: z.number() });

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

  private readonly opened: Promise<Scope>;
  private scope: Scope | undefined;

  /** `onHandedIn` is told each attempt that the server has answered, until `signal` aborts. */
  constructor(signal: AbortSignal, onHandedIn?: (attemptId: string) => void) {
    this.opened = openScope('match3').then((scope) => {
      this.scope = scope;
      const listener = (reply: Reply<unknown>, { id }: { id: string }) =>
        this.hear(reply, scope) && onHandedIn?.(id);
      scope.onReply(RESULTS, listener, signal);
      this.status.setState({ refusal: signal.aborted ? null : this.takeRefusal(scope) });
      // The first release kept results among the attempts.
      for (const run of this.all().reverse()) {
        if (run.isOver) {
          this.put(run);
        }
      }
      return scope;
    });
  }

  /** The open attempts, the latest first. */
  all(): Run[] {
    const { scope } = this;
    const found = scope?.names(ATTEMPTS).map((name) => readStored(scope, name, storedShape)) ?? [];
    if (found.some(({ wasDamaged }) => wasDamaged)) {
      this.status.setState({ wasDamaged: true });
    }
    return found
      .flatMap(({ stored }) => stored ?? [])
      .sort((a, b) => b.playedAt - a.playedAt)
      .map(({ run }) => run);
  }

  /** Also drops any older open attempt at the same place, which another device has ended. */
  put(run: Run): void {
    const { scope } = this;
    const { attemptId, home } = run.attempt;
    const path = pathOf(home);
    if (!scope) {
      return;
    }
    // A tab that lags behind must not replace a result.
    const hasResult = scope.pending(RESULTS).some(({ id }) => id === attemptId);
    if (run.isOver && !hasResult) {
      const write = { queue: RESULTS, id: attemptId, sequence: 1, refusalTo: REFUSAL };
      scope.enqueue({ ...write, ...resultRequest(run.attempt) });
    }
    if (run.isOver || hasResult) {
      scope.delete(ATTEMPTS + attemptId);
      return;
    }
    const others = this.all().filter(({ attempt }) => attempt.attemptId !== attemptId);
    const kept = others
      .filter(({ attempt }) => pathOf(attempt.home) !== path)
      .slice(0, MAX_OPEN_RUNS - 1);
    for (const { attempt } of others.filter((other) => !kept.includes(other))) {
      scope.delete(ATTEMPTS + attempt.attemptId);
    }
    scope.set(ATTEMPTS + attemptId, { format: FORMAT, run, playedAt: Date.now() });
  }

  /** Hands in every result, the oldest first. True if none is left waiting. Call it before all else. */
  async send(): Promise<boolean> {
    const isSent = await (this.scope ?? (await this.opened)).flush(RESULTS);
    if (isSent) {
      this.status.setState({ unsent: null });
    }
    return isSent;
  }

  private takeRefusal(scope: Scope): Failure | null {
    const refusal = scope.get(REFUSAL) as Failure | undefined;
    if (refusal) {
      scope.delete(REFUSAL);
    }
    return refusal ?? null;
  }

  /** Whether the reply is the server's last word on that result. */
  private hear(reply: Reply<unknown>, scope: Scope): boolean {
    if (!reply.ok && !isFinal(reply)) {
      this.status.setState({ unsent: scope.device.store.isDurable ? 'here' : 'nowhere' });
      return false;
    }
    const { unsent } = this.status.getState();
    const refusal = this.takeRefusal(scope);
    this.status.setState({ refusal, unsent: scope.pending(RESULTS).length > 0 ? unsent : null });
    return true;
  }
}
