import * as z from 'zod';
import { createStore } from 'zustand/vanilla';
import type { Failure, Reply } from '@/lib/platform/browser/http';
import type { Scope } from '@/lib/platform/browser/store/device';
import { isFinal } from '@/lib/platform/browser/store/outbox';
import { openScope } from '@/lib/platform/browser/store/page';
import type { Result } from '../rules/game';
import { attemptShape } from '../shapes';
import { pathOf, resultRequest } from './api';
import { readStored } from './stored';

const ATTEMPTS = 'attempt/';
const RESULTS = 'results';
const REFUSAL = 'refusal';
/** The server's answers to wins, each under `<attempt>/<the score that this browser counted>`. */
const ANSWERS = 'answer/';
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
  /** A win that was sent late did not count, since its attempt had been ended elsewhere. */
  readonly wasSuperseded: boolean;
  readonly wasDamaged: boolean;
  /** Moves were undone, back to a booster that had been spent elsewhere. */
  readonly wasTakenBack: boolean;
}

/** The attempts in this browser: those being played, and results that wait to be handed in. */
export class Runs {
  readonly status = createStore<RunsStatus>(() => ({
    unsent: null,
    refusal: null,
    wasSuperseded: false,
    wasDamaged: false,
    wasTakenBack: false,
  }));

  private readonly opened: Promise<Scope>;
  private scope: Scope | undefined;

  /**
   * `onVerdict` is told the server's last word on each attempt, until `signal` aborts. It returns
   * whether the player is shown it.
   */
  constructor(
    signal: AbortSignal,
    private readonly onVerdict?: (attemptId: string, verdict: Reply<Result>) => boolean,
  ) {
    this.opened = openScope('match3').then((scope) => {
      this.scope = scope;
      scope.onReply<Result>(RESULTS, (reply, { id }) => this.hear(id, reply, scope), signal);
      if (!signal.aborted) {
        this.status.setState(takeNews(scope));
      }
      // The first release kept results among the attempts.
      for (const run of this.all().reverse()) {
        if (run.isOver) {
          this.put(run);
        }
      }
      return scope;
    });
  }

  forget(attemptId: string): void {
    this.scope?.delete(ATTEMPTS + attemptId);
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
  put(run: Run, result?: Result): void {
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
      const answerTo = result?.completed ? `${ANSWERS}${attemptId}/${result.score}` : undefined;
      scope.enqueue({ ...write, answerTo, ...resultRequest(run.attempt) });
    }
    if (run.isOver || hasResult) {
      scope.delete(ATTEMPTS + attemptId);
      return;
    }
    const all = this.all();
    const same = all.find(({ attempt }) => attempt.attemptId === attemptId);
    // As on the server, the tab that has made more moves counts.
    if (same && same.attempt.moves.length > run.attempt.moves.length) {
      return;
    }
    const others = all.filter((other) => other !== same);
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

  private hear(attemptId: string, reply: Reply<Result>, scope: Scope): void {
    if (!reply.ok && !isFinal(reply)) {
      this.status.setState({ unsent: scope.device.store.isDurable ? 'here' : 'nowhere' });
      return;
    }
    const { unsent } = this.status.getState();
    const { refusal, wasSuperseded } = takeNews(scope);
    const isShown = this.onVerdict?.(attemptId, reply);
    this.status.setState({
      refusal,
      wasSuperseded: wasSuperseded && !isShown,
      unsent: scope.pending(RESULTS).length > 0 ? unsent : null,
    });
  }
}

/** What became of the results that any page has sent. It is told once. */
function takeNews(scope: Scope): Pick<RunsStatus, 'refusal' | 'wasSuperseded'> {
  const refusal = (scope.get(REFUSAL) as Failure | undefined) ?? null;
  const answers = scope.names(ANSWERS);
  const wasSuperseded = answers.some((name) => {
    const { completed, score } = scope.get(name) as Result;
    return !completed || !name.endsWith(`/${score}`);
  });
  for (const name of refusal ? [REFUSAL, ...answers] : answers) {
    scope.delete(name);
  }
  return { refusal, wasSuperseded };
}
