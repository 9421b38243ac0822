import { createStore } from 'zustand/vanilla';
import { type Failure, isOutage, type Reply, UNREACHABLE } from '@/lib/platform/browser/http';
import { onPageBack, onPageHidden } from '@/lib/platform/browser/page-life';
import { isFinal } from '@/lib/platform/browser/store/outbox';
import type { Stage } from '../content/design';
import { PRACTICE } from '../content/practice';
import type { Outlook } from '../contract';

import { affordable, isBoost } from '../rules/boosters';
import { type Result, RULES_VERSION, resultOf } from '../rules/game';
import type { Attempt } from '../shapes';
import { api, type LevelPlace, type Place, pathOf } from './api';
import { Play } from './play';
import { type Run, Runs } from './runs';

export interface SessionState {
  /** Null before the first level, and after a failure to open one. */
  readonly play: Play | null;
  /** Null for practice, of which the server knows nothing. */
  readonly attempt: Attempt | null;
  readonly isOpening: boolean;
  readonly failure: Failure | null;
  /** The server's last word on this attempt. It differs from the board if another page was first. */
  readonly verdict: Reply<Result> | null;
  /** What follows, once the server has booked a campaign's level as won. */
  readonly outlook: Outlook | null;
}

/** A level, a challenge, or the level after one. Undefined stands for the current level. */
type Target = Place | { readonly after: LevelPlace } | undefined;

/** Played under this page's rules, the attempt's moves would be judged as other moves. */
export const NEWER_RULES: Failure = { ok: false, status: 409, code: 'other_rules', message: null };

const NOTHING = {
  play: null,
  attempt: null,
  isOpening: false,
  failure: null,
  verdict: null,
  outlook: null,
};

/** Opens one level after another, keeps their moves, and sees that each result reaches the server. */
export class Session {
  readonly store = createStore<SessionState>(() => NOTHING);
  readonly runs: Runs;

  private lastTarget: Target;
  private lastStage: Stage = PRACTICE;
  private reportedMoves = 0;
  private reportPauseMs: number | null = null;
  private reportTimer: number | undefined;

  constructor(private readonly signal: AbortSignal) {
    this.runs = new Runs(signal, (attemptId, verdict) => this.takeVerdict(attemptId, verdict));
    onPageHidden(() => this.stepAway(), signal);
    onPageBack(() => this.handIn(), signal);
    signal.addEventListener('abort', () => this.stepAway());
  }

  /** Continues the target's open attempt, or starts one. */
  async open(target?: Target): Promise<void> {
    if (this.store.getState().isOpening) {
      return;
    }
    this.lastTarget = target;
    this.store.setState({ isOpening: true });
    this.runs.status.setState({ wasTakenBack: false });
    const reply = await this.fetchAttempt(target);
    // The player has left the board meanwhile, or begun to practise.
    if (!this.store.getState().isOpening) {
      return;
    }

    if (reply.ok) {
      const attempt = reply.data;
      const mine = this.findOwnRun(attempt);
      const isAhead = mine && mine.attempt.moves.length >= attempt.moves.length;
      this.begin(
        isAhead ? { ...attempt, moves: mine.attempt.moves } : attempt,
        isAhead ? mine.clockMs : 0,
        attempt.moves.length,
      );
      return;
    }
    const local = isOutage(reply) && !isAfter(target) ? this.findOpenRun(target) : undefined;
    if (local) {
      this.begin(local.attempt, local.clockMs);
    } else {
      this.store.setState({ ...NOTHING, failure: reply });
    }
  }

  hasOpenRun(place: Place): boolean {
    return this.findOpenRun(place) !== undefined;
  }

  /** Tries again what `open` last tried. */
  reopen(): Promise<void> {
    return this.open(this.lastTarget);
  }

  /** Gives the attempt up if it still runs, and starts the same level anew. */
  async restart(): Promise<void> {
    const { play, attempt } = this.store.getState();
    play?.giveUp();
    return attempt ? this.open(attempt.home) : this.practise();
  }

  /** A board of this browser's own: for the editor, or the last level's when the server is away. */
  practise(stage = this.lastStage): void {
    this.lastStage = stage;
    const seed = Math.floor(Math.random() * 2 ** 31);
    const play = new Play({ stage, seed, moves: [], clockMs: 0, onChange() {} });
    this.store.setState({ ...NOTHING, play });
  }

  /** Leaves the board; an open attempt can be continued later. */
  close(): void {
    this.stepAway();
    this.store.setState(NOTHING);
  }

  /** Moves are reported at most this often, and with null only on stepping away. */
  setReportPause(ms: number | null): void {
    this.reportPauseMs = ms;
    this.reportThrottled();
  }

  async handIn(): Promise<boolean> {
    const ended = this.store.getState().play?.isOver;
    const isSent = await this.runs.send();
    const { play, attempt, verdict } = this.store.getState();
    if (isSent && ended && play?.isOver && attempt && !verdict && !this.signal.aborted) {
      // Another tab has sent it, and got the answer.
      const reply = await api.handIn({ ...attempt, moves: play.moves });
      if (reply.ok || isFinal(reply)) {
        this.takeVerdict(attempt.attemptId, reply);
      }
    }
    return isSent;
  }

  /** Whether it concerns the board that is shown. */
  private takeVerdict(attemptId: string, verdict: Reply<Result>): boolean {
    const { play, attempt } = this.store.getState();
    if (attempt?.attemptId !== attemptId || !play?.isOver) {
      return false;
    }
    this.store.setState({ verdict });
    if (verdict.ok && verdict.data.completed && 'levelId' in attempt.home) {
      api.outlook(attempt.home).then((reply) => {
        if (reply.ok && play === this.store.getState().play) {
          this.store.setState({ outlook: reply.data });
        }
      });
    }
    return true;
  }

  /** This browser's copy of the attempt, up to any booster that has been spent elsewhere meanwhile. */
  private findOwnRun({ attemptId, home }: Attempt): Run | undefined {
    const run = this.runs.all().find(({ attempt }) => attempt.attemptId === attemptId);
    const stock = boostersOf(home);
    const moves = run && stock && affordable(run.attempt.moves, stock);
    if (!run || !moves || moves.length === run.attempt.moves.length) {
      return run;
    }
    this.runs.forget(attemptId);
    this.runs.status.setState({ wasTakenBack: true });
    return { ...run, attempt: { ...run.attempt, moves } };
  }

  private findOpenRun(place: Place | undefined): Run | undefined {
    return this.runs.all().find((run) => belongsTo(run, place));
  }

  private async fetchAttempt(target: Target): Promise<Reply<Attempt>> {
    // A waiting result may unlock the level, and would otherwise pass for the open attempt.
    if (!(await this.handIn())) {
      return UNREACHABLE;
    }
    const found = isAfter(target) ? await findNext(target.after) : undefined;
    if (found && !found.ok) {
      return found;
    }
    const place = isAfter(target) ? found?.data : target;
    const reply = place && (await api.start(place));
    // An admin may have withdrawn the level meanwhile, and then the current one takes its place.
    if (reply && (reply.ok || reply.status !== 404 || 'challengeId' in place)) {
      return reply;
    }
    const current = await api.current();
    return current.ok ? api.start(current.data) : current;
  }

  private begin(attempt: Attempt, clockMs: number, reportedMoves = 0): void {
    if (attempt.rulesVersion > RULES_VERSION) {
      this.store.setState({ ...NOTHING, failure: NEWER_RULES });
      return;
    }
    const play = new Play({
      ...attempt,
      boosters: boostersOf(attempt.home),
      clockMs,
      onChange: () => this.keep(attempt, play),
    });
    this.lastStage = attempt.stage;
    this.reportedMoves = reportedMoves;
    this.store.setState({ ...NOTHING, play, attempt });
    this.keep(attempt, play);
  }

  private keep(attempt: Attempt, play: Play): void {
    const { isOver } = play;
    const run = { attempt: { ...attempt, moves: play.moves }, clockMs: play.clockMs, isOver };
    this.runs.put(run, resultOf(play.game));
    if (isOver) {
      this.handIn();
    } else if (play.moves.slice(this.reportedMoves).some(isBoost)) {
      // At once, so that no other tab or device counts on it.
      this.reportMoves();
    } else {
      this.reportThrottled();
    }
  }

  /** Reports at once after a quiet spell. Moves made during the pause follow at its end. */
  private reportThrottled(): void {
    if (this.reportPauseMs === null || this.reportTimer || !this.unreported()) {
      return;
    }
    this.reportMoves();
    this.reportTimer = window.setTimeout(() => {
      this.reportTimer = undefined;
      if (!this.signal.aborted && !document.hidden) {
        this.reportThrottled();
      }
    }, this.reportPauseMs);
  }

  private unreported(): Attempt | undefined {
    const { play, attempt } = this.store.getState();
    return play && attempt && !play.isOver && play.moves.length > this.reportedMoves
      ? { ...attempt, moves: play.moves }
      : undefined;
  }

  private stepAway(): void {
    this.store.getState().play?.setPaused(true);
    this.reportMoves();
  }

  private async reportMoves(): Promise<void> {
    const attempt = this.unreported();
    if (attempt) {
      this.reportedMoves = attempt.moves.length;
      const reply = await api.reportMoves(attempt);
      this.reportedMoves = reply.ok ? this.reportedMoves : 0;
      const { play, attempt: shown } = this.store.getState();
      if (reply.ok || shown?.attemptId !== attempt.attemptId) {
        return;
      }
      if (reply.code === 'booster_missing' && !play?.isOver && !this.signal.aborted) {
        await this.open(attempt.home);
      } else if (reply.code === 'attempt_moved_on') {
        this.runs.forget(attempt.attemptId);
        this.store.setState({ ...NOTHING, failure: reply });
      }
    }
  }
}

function boostersOf(home: Attempt['home']) {
  return 'levelId' in home ? home.boosters : undefined;
}

function isAfter(target: Target): target is { readonly after: LevelPlace } {
  return target !== undefined && 'after' in target;
}

/** Asked at the last moment, since admins add and move levels. Undefined if none is open. */
async function findNext(after: LevelPlace): Promise<Reply<LevelPlace | undefined>> {
  const reply = await api.outlook(after);
  if (!reply.ok && reply.status !== 404) {
    return reply;
  }
  const levelId = reply.ok && reply.data.nextLevelId;
  return { ok: true, data: levelId ? { campaignId: after.campaignId, levelId } : undefined };
}

/** Without a place, any campaign's level will do. */
function belongsTo({ attempt: { home } }: Run, place: Place | undefined): boolean {
  return place ? pathOf(home) === pathOf(place) : 'levelId' in home;
}
