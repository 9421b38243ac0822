import { createStore } from 'zustand/vanilla';
import { type Failure, isOutage, type Reply, UNREACHABLE } from '@/lib/platform/browser/http';
import { onPageBack, onPageHidden } from '@/lib/platform/browser/page-life';
import type { Stage } from '../content/design';
import { PRACTICE } from '../content/practice';
import { RULES_VERSION } from '../rules/game';
import type { Attempt } from '../shapes';
import { api, type Place, pathOf } from './api';
import { Play } from './play';
import { type Run, Runs } from './runs';

export interface SessionState {
  /** Null before the first level, and after a failure to open one. */
  readonly play: Play | null;
  /** Null for practice, of which the server knows nothing. */
  readonly attempt: Attempt | null;
  readonly isOpening: boolean;
  readonly failure: Failure | null;
  /** Whether the server has this level's result. */
  readonly isHandedIn: boolean;
}

/** Played under this page's rules, the attempt's moves would be judged as other moves. */
export const NEWER_RULES: Failure = { ok: false, status: 409, code: 'other_rules', message: null };

const NOTHING = { play: null, attempt: null, isOpening: false, failure: null, isHandedIn: false };

/** Opens one level after another, keeps their moves, and sees that each result reaches the server. */
export class Session {
  readonly store = createStore<SessionState>(() => NOTHING);
  readonly runs: Runs;

  private lastPlace: Place | undefined;
  private lastStage: Stage = PRACTICE;
  private reportedMoves = 0;
  private reportPauseMs: number | null = null;
  private reportTimer: number | undefined;

  constructor(private readonly signal: AbortSignal) {
    this.runs = new Runs(signal, (attemptId) => {
      if (attemptId === this.store.getState().attempt?.attemptId) {
        this.store.setState({ isHandedIn: true });
      }
    });
    onPageHidden(() => this.stepAway(), signal);
    onPageBack(() => this.handIn(), signal);
    signal.addEventListener('abort', () => this.stepAway());
  }

  /** Continues the place's open attempt or starts one. Without a place, that of the current level. */
  async open(place?: Place): Promise<void> {
    if (this.store.getState().isOpening) {
      return;
    }
    this.lastPlace = place;
    this.store.setState({ isOpening: true });
    const reply = await this.fetchAttempt(place);

    if (reply.ok) {
      const attempt = reply.data;
      const mine = this.runs.all().find((run) => run.attempt.attemptId === attempt.attemptId);
      const isAhead = mine && mine.attempt.moves.length >= attempt.moves.length;
      this.begin(
        isAhead ? { ...attempt, moves: mine.attempt.moves } : attempt,
        isAhead ? mine.clockMs : 0,
      );
      this.reportedMoves = attempt.moves.length;
      return;
    }
    const local = isOutage(reply) ? this.findOpenRun(place) : undefined;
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
    return this.open(this.lastPlace);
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
    const { play } = this.store.getState();
    const isOver = Boolean(play?.game.ending);
    const isSent = await this.runs.send();
    if (isSent && isOver && play === this.store.getState().play) {
      this.store.setState({ isHandedIn: true });
    }
    return isSent;
  }

  private findOpenRun(place: Place | undefined): Run | undefined {
    return this.runs.all().find((run) => belongsTo(run, place));
  }

  private async fetchAttempt(place: Place | undefined): Promise<Reply<Attempt>> {
    // A waiting result may unlock the level, and would otherwise pass for the open attempt.
    if (!(await this.handIn())) {
      return UNREACHABLE;
    }
    const reply = place && (await api.start(place));
    // An admin may have withdrawn the level meanwhile, and then the current one takes its place.
    if (reply && (reply.ok || reply.status !== 404 || 'challengeId' in place)) {
      return reply;
    }
    const current = await api.current();
    return current.ok ? api.start(current.data) : current;
  }

  private begin(attempt: Attempt, clockMs: number): void {
    if (attempt.rulesVersion > RULES_VERSION) {
      this.store.setState({ ...NOTHING, failure: NEWER_RULES });
      return;
    }
    const play = new Play({ ...attempt, clockMs, onChange: () => this.keep(attempt, play) });
    this.lastStage = attempt.stage;
    this.reportedMoves = 0;
    this.store.setState({ ...NOTHING, play, attempt });
    this.keep(attempt, play);
  }

  private keep(attempt: Attempt, play: Play): void {
    const isOver = play.game.ending !== null;
    this.runs.put({ attempt: { ...attempt, moves: play.moves }, clockMs: play.clockMs, isOver });
    if (isOver) {
      this.handIn();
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
    return play && attempt && !play.game.ending && play.moves.length > this.reportedMoves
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
    }
  }
}

/** Without a place, any campaign's level will do. */
function belongsTo({ attempt: { home } }: Run, place: Place | undefined): boolean {
  return place ? pathOf(home) === pathOf(place) : 'levelId' in home;
}
