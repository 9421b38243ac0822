import { createStore, type StoreApi } from 'zustand';
import { playSound } from '@/lib/canvas/audio';
import { type Failure, isOutage, pause, type Reply } from '@/lib/platform/browser/http';
import { markLearned } from '@/lib/platform/browser/preferences';
import type { Scope } from '@/lib/platform/browser/store/device';
import { openScope } from '@/lib/platform/browser/store/page';
import { MODES } from '../content/modes';
import type { State } from '../contract';
import type { RuleRefusal } from '../rules/moves';
import type { Holding } from '../rules/state';
import { api } from './api';
import { type Recording, record, type ShownFight } from './fight/recording';
import { firstPlacement, isTaught } from './lesson';
import { orderQueue, orderWrite, refusalName } from './orders';
import { expectedHolding, holdingOf, isMove, type Order, predict } from './prediction';
import { soundOf, sounds } from './sounds';
import { fightBetween, isOlder } from './table';
import { beginViewing, finishViewing } from './viewing';

const RETRY_MS = 1500;
/** Time to look at the board and the result before autoplay goes on, at single speed. */
const AUTOPLAY_REST_MS = 1600;

/** A late press on Skip lands on the button that takes its place, and must not start a fight. */
const BREATHER_MS = 600;

/** A fight that a slow or hidden page is still showing may take this much of the countdown. */
const OVERRUN_MS = 1500;

export const SPEEDS = [1, 2, 4] as const;

export interface SessionState {
  /** During a fight, the state from before it, so that nothing gives its end away. */
  readonly state: State;
  /** The server's last word, for what must be current even during a fight. */
  readonly latest: State;
  /** The server's clock less this device's, in milliseconds. */
  readonly clockOffset: number;
  /** The seat that a player who is out has chosen to watch. */
  readonly followed: number | null;
  /** With the player's unanswered orders already carried out. */
  readonly holding: Holding;
  /** An order is under way whose result only the server knows. */
  readonly isWaiting: boolean;
  readonly isOffline: boolean;
  readonly complaint: { readonly cause: RuleRefusal | Failure } | null;
  readonly fight: Recording | null;
  /** A fight has only just ended. */
  readonly isBreather: boolean;
  readonly isChartOpen: boolean;
  readonly speed: (typeof SPEEDS)[number];
  readonly isPaused: boolean;
  /** Still to be played by autoplay. */
  readonly autoRounds: number;
}

function isBusy({ isWaiting, fight, autoRounds }: SessionState): boolean {
  return isWaiting || fight !== null || autoRounds > 0;
}

/** Whether the player can give no order just now, or none any more. */
export function isLocked(game: SessionState): boolean {
  return isBusy(game) || game.state.placement !== null;
}

/** Others wait, so a shared game's fights are not shown slower than its timer allows for. */
export function slowestSpeedOf({ table, mode }: State) {
  return table ? MODES[mode].fightSpeed : 1;
}

function clockOffsetOf({ table }: State): number {
  return table ? table.now - Date.now() : 0;
}

/** One game in one page. The player's orders go through the outbox, so a reload loses none. */
export class Session {
  readonly store: StoreApi<SessionState>;
  /** Those that the server has yet to answer. The first is for the confirmed version. */
  private orders: Order[] = [];
  private isSending = false;
  private readonly scope: Promise<Scope>;
  private readonly queue: string;
  private autoplayTimer: ReturnType<typeof setTimeout> | undefined;
  private fightTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    opened: State,
    private readonly life: AbortSignal,
  ) {
    this.store = createStore<SessionState>(() => ({
      state: opened,
      latest: opened,
      clockOffset: clockOffsetOf(opened),
      followed: null,
      holding: holdingOf(opened),
      isWaiting: false,
      isOffline: false,
      complaint: null,
      fight: null,
      isBreather: false,
      // A reload has cut a fight short.
      isChartOpen: finishViewing(opened),
      speed: slowestSpeedOf(opened),
      isPaused: false,
      autoRounds: 0,
    }));
    this.queue = orderQueue(opened.game_id);
    this.scope = openScope('autobattler').then((scope) => {
      scope.onReply<State>(this.queue, (reply) => this.hear(reply, scope), life);
      life.addEventListener('abort', () => scope.flush(this.queue));
      this.tellRefusal(scope);
      return scope;
    });
    life.addEventListener('abort', () => {
      clearTimeout(this.autoplayTimer);
      clearTimeout(this.fightTimer);
    });
  }

  private get confirmed(): State {
    return this.store.getState().latest;
  }

  /** False if the order was not taken. */
  order(order: Order): boolean {
    const now = this.store.getState();
    // With an offer open, `next` would have the server choose, which a stray key must not cause.
    const mayGoOn = !now.isBreather && now.state.phase === 'planning';
    if (isLocked(now) || (order.action === 'next' && !mayGoOn)) {
      return false;
    }
    const holding = expectedHolding(this.confirmed, this.orders);
    const result = predict(holding, order);
    if (typeof result === 'string') {
      this.complain(result);
      return false;
    }
    playSound(soundOf(order, result));
    const isReadying = order.action === 'next' && now.state.table !== null;
    markLearned(`autobattler.${isReadying ? 'ready' : order.action}`);
    this.store.setState({ complaint: null, isChartOpen: false });
    this.enqueue(order);
    const placement = order.action === 'buy' && isTaught(now.state) && firstPlacement(holding);
    if (placement) {
      this.enqueue(placement);
    }
    return true;
  }

  /** Plays round by round, showing each fight. 0 stops it, and lets a running fight play out. */
  setAutoplay(autoRounds: number): void {
    this.store.setState({ autoRounds });
    this.resumeAutoplay(0);
  }

  setPaused(isPaused: boolean): void {
    this.store.setState({ isPaused });
    this.resumeAutoplay(0);
  }

  replayFight(): void {
    const { last_fight } = this.confirmed;
    if (last_fight && !isBusy(this.store.getState())) {
      this.store.setState({ fight: record(last_fight), isChartOpen: false });
    }
  }

  endFight(): void {
    const { fight, speed } = this.store.getState();
    clearTimeout(this.fightTimer);
    if (fight) {
      playSound(sounds.payday);
      finishViewing(this.confirmed);
      // On a phone it would cover the board or the timer while the others are planning, and
      // in the lesson it would cover what the next step is about.
      const isChartOpen = this.confirmed.table === null && !isTaught(this.confirmed);
      this.store.setState({ fight: null, isBreather: true, isChartOpen });
      setTimeout(() => this.store.setState({ isBreather: false }), BREATHER_MS);
      this.show();
      this.resumeAutoplay(AUTOPLAY_REST_MS / speed);
    }
  }

  /** Catches up with the table, another device, or a change of language. */
  async refresh(): Promise<Reply<State>> {
    const reply = await api.read(this.confirmed.game_id);
    if (this.confirmed.table) {
      this.store.setState({ isOffline: !reply.ok && isOutage(reply) });
    }
    if (reply.ok && (this.orders.length === 0 || reply.data.table)) {
      this.accept(reply.data);
    }
    return reply;
  }

  private resumeAutoplay(delayMs: number): void {
    clearTimeout(this.autoplayTimer);
    this.autoplayTimer = setTimeout(() => {
      const { autoRounds, isPaused, isWaiting, fight } = this.store.getState();
      if (
        autoRounds > 0 &&
        !(isPaused || isWaiting || fight || this.life.aborted) &&
        this.confirmed.phase !== 'finished'
      ) {
        this.store.setState({ autoRounds: autoRounds - 1, isChartOpen: false });
        this.enqueue({ action: 'watch', rounds: 1 });
      }
    }, delayMs);
  }

  private async enqueue(order: Order): Promise<void> {
    const { game_id, version, round } = this.confirmed;
    const write = orderWrite(game_id, order, version + this.orders.length, round);
    if (order.action === 'next' || order.action === 'watch') {
      beginViewing(game_id, round);
    }
    this.orders.push(order);
    this.show();
    const scope = await this.scope;
    scope.enqueue(write);
    if (!this.isSending) {
      this.isSending = true;
      await this.sendOrders(scope);
      this.isSending = false;
    }
  }

  private async sendOrders(scope: Scope): Promise<void> {
    while (this.orders.length > 0 && !this.life.aborted) {
      if (scope.pending(this.queue).length === 0) {
        // Another tab has sent them, and got the answers.
        this.orders = [];
        this.store.setState({ isOffline: false });
        this.tellRefusal(scope);
        await this.refresh();
        this.show();
      } else if (!(await scope.flush(this.queue))) {
        await pause(RETRY_MS);
      }
    }
  }

  private hear(reply: Reply<State>, scope: Scope): void {
    const isOffline = !reply.ok && isOutage(reply);
    this.store.setState({ isOffline });
    if (reply.ok) {
      this.accept(reply.data);
      this.resumeAutoplay(AUTOPLAY_REST_MS / this.store.getState().speed);
    } else if (!isOffline) {
      // After a passing refusal, such as a rate limit, the outbox would send them again later.
      scope.cancel(this.queue);
      scope.delete(refusalName(this.confirmed.game_id));
      this.rollBack(reply);
    }
  }

  /** Says why orders were dropped that an earlier visit or another tab has sent. */
  private tellRefusal(scope: Scope): void {
    const name = refusalName(this.confirmed.game_id);
    const refusal = scope.get(name) as Failure | undefined;
    if (refusal && !this.life.aborted) {
      scope.delete(name);
      this.complain(refusal);
    }
  }

  private accept(state: State): void {
    const before = this.confirmed;
    if (isOlder(state, before)) {
      return;
    }
    // An answer to a repeat, or a read, may be several orders ahead.
    const order = this.orders.splice(0, Math.max(0, state.version - before.version)).at(-1);
    const isWatched = state.table !== null || order?.action === 'next' || order?.action === 'watch';
    const report = isWatched && fightBetween(before, state, this.store.getState().followed);
    if (report) {
      this.startFight(report, state);
    } else if (!this.store.getState().fight && finishViewing(state)) {
      this.store.setState({ isChartOpen: true });
    }
    this.store.setState({ latest: state, clockOffset: clockOffsetOf(state) });
    this.show();
  }

  private startFight(report: ShownFight, { table, game_id }: State): void {
    const watchMs = table?.countdown_from ? table.countdown_from - table.now : undefined;
    clearTimeout(this.fightTimer);
    this.store.setState({ fight: null, isChartOpen: false, state: this.confirmed });
    // Who comes back in the middle of a countdown needs the time for planning.
    if (watchMs === undefined || watchMs > 0) {
      beginViewing(game_id, report.round);
      this.store.setState({ fight: record(report) });
    }
    if (watchMs !== undefined) {
      this.fightTimer = setTimeout(() => this.endFight(), watchMs + OVERRUN_MS);
    }
  }

  /** Later orders counted on the refused one, so they go with it. */
  private async rollBack(failure: Failure): Promise<void> {
    this.orders = [];
    this.store.setState({ autoRounds: 0 });
    this.complain(failure);
    this.show();
    if (failure.status === 409 || this.confirmed.table) {
      await this.refresh();
    }
  }

  private complain(cause: RuleRefusal | Failure): void {
    playSound(sounds.refused);
    this.store.setState({ complaint: { cause } });
  }

  private show(): void {
    this.store.setState({ isWaiting: !this.orders.every(isMove) });
    if (!this.store.getState().fight) {
      this.store.setState({
        state: this.confirmed,
        holding: expectedHolding(this.confirmed, this.orders),
      });
    }
  }
}
