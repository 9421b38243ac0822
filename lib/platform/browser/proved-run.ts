import { nanoid } from 'nanoid';
import { createStore } from 'zustand/vanilla';
import type { Outcome } from '@/lib/engine/outcome';
import type { Command, Entry, Simulation } from '@/lib/engine/simulation';
import type { GameName } from '../game-names';
import type { OpenedRun, ProvedRoutes } from '../runs/contract';
import { digestOf } from '../runs/digest';
import { packSegment, SEGMENT_ORDERS, SEGMENT_STEPS } from '../runs/segment';
import type { PlannedRequest } from './client';
import type { Failure, Reply } from './http';
import type { Scope } from './store/device';
import { isFinal } from './store/outbox';

const QUEUE = 'runs';

/** The page has other rules than the run. */
export const OUTDATED: Failure = { ok: false, status: 409, code: 'outdated', message: null };

/** What the server has made of a run so far. */
export interface Proof {
  /** The server's own result. */
  readonly outcome: Outcome | null;
  /** The run has ended in this page, so nothing more can be played. */
  readonly isOver: boolean;
  /** Why the last segment has not arrived. It is sent again. */
  readonly delay: Failure | null;
  /** Why the server will not have this page's play, as when another tab has gone on. */
  readonly refusal: Failure | null;
}

export interface RunRequest {
  readonly game: GameName;
  readonly course: string;
  readonly restart?: boolean;
}

/** Starts a run, or takes up the open one once all that was played of it has arrived. */
export async function openRun(
  scope: Scope,
  { game, ...body }: RunRequest,
  rulesVersion: number,
): Promise<Reply<OpenedRun>> {
  const queues = new Set(scope.pending().map(({ queue }) => queue));
  const waiting = [...queues].filter((queue) => queue.startsWith(`${QUEUE}-${body.course}-`));
  const life = new AbortController();
  let failure: Failure | undefined;
  for (const queue of waiting) {
    scope.onReply(
      queue,
      (reply) => {
        failure = reply.ok || isFinal(reply) ? failure : reply;
      },
      life.signal,
    );
  }
  await Promise.all(waiting.map((queue) => scope.flush(queue)));
  life.abort();
  const reply =
    failure ?? (await scope.clientFor<ProvedRoutes>().post(`/api/${game}/runs`, { body }));
  return reply.ok && reply.data.rulesVersion !== rulesVersion ? OUTDATED : reply;
}

/** Plays a run, and hands its input in as it goes. Whatever is cut survives the page. */
export class ProvedRun<Setup, State, Order = never> {
  readonly state: State;
  readonly proof;
  private entries: Entry<Order>[] = [];
  private orders = 0;
  private index: number;
  private readonly queue: string;

  constructor(
    private readonly game: GameName,
    private readonly simulation: Simulation<Setup, State, Order>,
    readonly opened: OpenedRun,
    private readonly scope: Scope,
    signal: AbortSignal,
  ) {
    const { course, checkpoint, outcome } = opened;
    const setup = opened.setup as Setup;
    this.state =
      checkpoint === null ? simulation.start(setup) : simulation.restore(setup, checkpoint);
    this.index = opened.segments;
    // One of its own, so that another tab's refused segment takes none of this one's along.
    this.queue = `${QUEUE}-${course}-${nanoid()}`;
    this.proof = createStore<Proof>(() => ({
      outcome,
      isOver: outcome !== null,
      delay: null,
      refusal: null,
    }));
    scope.onReply<{ outcome: Outcome | null }>(this.queue, (reply) => this.hear(reply), signal);

    // While capturing, so that the segment is there when other listeners upload.
    const first = { signal, capture: true };
    addEventListener('visibilitychange', () => this.cut(), first);
    addEventListener('pagehide', () => this.cut(), first);
    signal.addEventListener('abort', () => this.cut());
  }

  get isPlayable(): boolean {
    const { isOver, refusal } = this.proof.getState();
    return !isOver && !refusal;
  }

  step(command: Command): void {
    if (this.isPlayable) {
      this.simulation.step(this.state, command);
      this.record({ command });
    }
  }

  /** False if the rules refuse it. */
  order(order: Order): boolean {
    const isAccepted = this.isPlayable && (this.simulation.order?.(this.state, order) ?? false);
    if (isAccepted) {
      this.orders++;
      this.record({ order });
    }
    return isAccepted;
  }

  /** Hands in what has been played since the last segment. Call it on pausing. */
  cut(): void {
    const { simulation, entries, opened } = this;
    if (entries.length === 0 || this.proof.getState().refusal) {
      return;
    }
    const body = {
      index: this.index,
      data: packSegment(simulation, entries),
      digest: digestOf(simulation.save(this.state)),
      rulesVersion: simulation.rulesVersion,
    };
    this.entries = [];
    this.orders = 0;
    this.send(this.plan.post(`/api/${this.game}/runs/{id}/segments`, { params: opened, body }));
  }

  giveUp(): void {
    if (this.isPlayable) {
      this.cut();
      this.proof.setState({ isOver: true });
      this.send(
        this.plan.post(`/api/${this.game}/runs/{id}/give-up`, { params: this.opened, body: {} }),
      );
    }
  }

  private get plan() {
    return this.scope.clientFor<ProvedRoutes>().plan;
  }

  private record(entry: Entry<Order>): void {
    const steps = this.entries.push(entry) - this.orders;
    const isOver = this.simulation.isOver(this.state);
    if (isOver || steps === SEGMENT_STEPS || this.orders === SEGMENT_ORDERS) {
      this.cut();
    }
    if (isOver) {
      this.proof.setState({ isOver });
    }
  }

  private send(request: PlannedRequest): void {
    const { queue, scope } = this;
    const id = String(this.index++);
    scope.enqueue({
      ...request,
      queue,
      id,
      sequence: 0,
      isPrerequisite: true,
    });
    scope.flush(queue);
  }

  private hear(reply: Reply<{ outcome: Outcome | null }>): void {
    if (!reply.ok) {
      this.proof.setState(isFinal(reply) ? { refusal: reply } : { delay: reply });
    } else if (reply.data.outcome) {
      this.proof.setState({ outcome: reply.data.outcome, isOver: true, delay: null });
    } else {
      this.proof.setState({ delay: null });
    }
  }
}
