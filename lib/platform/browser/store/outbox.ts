import { nanoid } from 'nanoid';
import { MINUTE, SECOND } from '../../time';
import type { PlannedRequest } from '../client';
import { type Failure, isOutage, type Method, type Reply, type RequestOptions } from '../http';
import { OUTBOX, parseKey } from './keys';
import type { RecordStore } from './record-store';

/** Changes are gathered this long, so that a run of moves costs one request. */
const GATHER_TIME = 10 * SECOND;
/** After this many failed rounds the outbox tries once a minute. */
const QUICK_RETRIES = 6;
/** Characters that surely fit the 64 KiB which browsers let outlive a page. */
const KEEPALIVE_LENGTH = 16_000;

/** Refusals that go away by themselves. */
const PASSING = ['conflict', 'too_fast'];
/** Refusals that say nothing against the request itself, which waits for the next visit. */
const LASTING = [
  'not_signed_in',
  'banned',
  'progress_reset',
  'storage_full',
  'too_many_slots',
  'newer_save',
  'other_rules',
];

/** A write that waits for the server. It must be safe to repeat, for any tab may send it. */
export interface Write extends PlannedRequest {
  /** The writes of one queue are sent in order. */
  readonly queue: string;
  /** A write takes the place of one with the same id and a lower sequence number. */
  readonly id: string;
  readonly sequence: number;
  /** The name of the record that the answer goes to. */
  readonly answerTo?: string;
  /** The same for a refusal, so that the player hears of it whichever page sent the write. */
  readonly refusalTo?: string;
  /** The body's `sentAt` is set each time that it is sent, by this device's clock. */
  readonly isTimed?: boolean;
  /** If it is refused, the rest of its queue goes with it. */
  readonly isPrerequisite?: boolean;
}

export interface Entry<Body extends object = object> extends Write {
  readonly body: Body;
  readonly key: string;
  readonly queuedAt: number;
  readonly idempotencyKey: string;
}

export interface Connection {
  request(method: Method, path: string, options: RequestOptions): Promise<Reply<unknown>>;
  isHidden(): boolean;
  now(): number;
}

export function isFinal(failure: Failure): boolean {
  return !isOutage(failure) && ![...PASSING, ...LASTING].includes(failure.code);
}

/** The writes that the server has yet to answer, of all games and all tabs. */
export class Outbox {
  private readonly underWay = new Map<string, Promise<boolean>>();
  private readonly listeners = new Set<(entry: Entry, reply: Reply<unknown>) => void>();
  private readonly timers = new Map<string, ReturnType<typeof setTimeout>>();
  private failures = 0;

  constructor(
    private readonly store: RecordStore,
    private readonly connection: Connection,
  ) {}

  /** Keeps the write, and sends it soon. `prefix` names its player and game. */
  add(prefix: string, write: Write): Promise<boolean> {
    const queue = `${prefix}${OUTBOX}${write.queue}/`;
    const before = this.pending(queue);
    const replaced = before.find(({ id }) => id === write.id);
    const queuedAt =
      replaced?.queuedAt ?? Math.max(this.connection.now(), (before.at(-1)?.queuedAt ?? 0) + 1);
    const entry = { ...write, queuedAt, idempotencyKey: nanoid() };
    const isKept = this.store.set(`${queue}${write.id}/${write.sequence}`, entry);
    this.drop(queue, write.id, write.sequence - 1);
    this.flushLater(queue, GATHER_TIME);
    return isKept;
  }

  /** The entries whose keys begin so, the oldest first. */
  pending(keyPrefix: string): Entry[] {
    const entries = this.entries(keyPrefix).sort((a, b) => a.sequence - b.sequence);
    const latest = new Map(entries.map((entry) => [queueOf(entry) + entry.id, entry]));
    return [...latest.values()].sort((a, b) => a.queuedAt - b.queuedAt);
  }

  /**
   * Sends them; true if each got its final answer. The first request of each queue starts before
   * this returns, since a page that is closing does not come back from an await.
   */
  async flush(keyPrefix: string): Promise<boolean> {
    const queues = new Set(this.entries(keyPrefix).map(queueOf));
    return (await Promise.all([...queues].map((queue) => this.drain(queue)))).every(Boolean);
  }

  /** Tells of each answer and each failure, after the store has been brought up to date. */
  subscribe(listener: (entry: Entry, reply: Reply<unknown>) => void, signal: AbortSignal): void {
    if (!signal.aborted) {
      this.listeners.add(listener);
      signal.addEventListener('abort', () => this.listeners.delete(listener));
    }
  }

  private entries(keyPrefix: string): Entry[] {
    return this.store
      .list(keyPrefix)
      .filter(({ key }) => parseKey(key).name.startsWith(OUTBOX))
      .map(({ key, value }) => ({ ...(value as Entry), key }));
  }

  private async drain(queue: string): Promise<boolean> {
    clearTimeout(this.timers.get(queue));
    this.timers.delete(queue);
    for (const { id } of this.pending(queue)) {
      // It may have grown meanwhile, or have been sent by another tab.
      const entry = this.pending(queue).find((each) => each.id === id);
      if (entry && !(await this.deliverOnce(entry))) {
        return false;
      }
    }
    return true;
  }

  private deliverOnce(entry: Entry): Promise<boolean> {
    const delivery = this.underWay.get(entry.key) ?? this.deliver(entry);
    this.underWay.set(entry.key, delivery);
    return delivery;
  }

  private async deliver(entry: Entry): Promise<boolean> {
    const { playerId, resetCount, prefix } = parseKey(entry.key);
    const { method, path, idempotencyKey } = entry;
    const body = entry.isTimed ? { ...entry.body, sentAt: this.connection.now() } : entry.body;
    const copyBefore = this.store.get(prefix + entry.answerTo);
    const reply = await this.connection.request(method, path, {
      body,
      idempotencyKey,
      playerId,
      resetCount,
      attempts: 1,
      keepalive: JSON.stringify(body).length < KEEPALIVE_LENGTH,
    });
    this.underWay.delete(entry.key);

    const queue = queueOf(entry);
    const isAnswered = reply.ok || isFinal(reply);
    const copy = this.store.get(prefix + entry.answerTo);
    if (reply.ok && entry.answerTo && (copy === copyBefore || !isOlder(reply.data, copy))) {
      this.store.set(prefix + entry.answerTo, reply.data);
    }
    if (isAnswered) {
      this.failures = 0;
      this.drop(queue, entry.id, entry.sequence);
    } else if (!LASTING.includes(reply.code) && !this.connection.isHidden()) {
      this.flushLater(queue, ++this.failures > QUICK_RETRIES ? MINUTE : GATHER_TIME);
    }
    if (isAnswered && !reply.ok && entry.refusalTo) {
      this.store.set(prefix + entry.refusalTo, reply);
    }
    if (isAnswered && !reply.ok && entry.isPrerequisite) {
      for (const { key } of this.entries(queue)) {
        this.store.delete(key);
      }
    }
    for (const listener of [...this.listeners]) {
      listener(entry, reply);
    }
    return isAnswered;
  }

  private drop(queue: string, id: string, upToSequence: number): void {
    for (const { key, sequence } of this.entries(`${queue}${id}/`)) {
      if (sequence <= upToSequence) {
        this.store.delete(key);
      }
    }
  }

  private flushLater(queue: string, ms: number): void {
    if (!this.timers.has(queue)) {
      this.timers.set(
        queue,
        setTimeout(() => this.drain(queue), ms),
      );
    }
  }
}

function queueOf({ key, queue }: Entry): string {
  return `${parseKey(key).prefix}${OUTBOX}${queue}/`;
}

/** For answers that have overtaken each other. */
function isOlder(answer: unknown, copy: unknown): boolean {
  const revisionOf = (value: unknown) => (value as { revision?: number } | undefined)?.revision;
  return (revisionOf(answer) ?? 0) < (revisionOf(copy) ?? 0);
}
