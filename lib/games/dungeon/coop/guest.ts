import { MINUTE, SECOND } from '@/lib/platform/time';
import type { Command } from '../rules/commands';
import type { HeroInput } from '../rules/input';
import type { Refusal } from '../rules/refusal';
import type { World } from '../rules/world';
import type { Purse, Statement } from './accounts';
import {
  type Act,
  hostMessageSchema,
  MOST_ACTS,
  type Snapshot,
  strideOf,
  type Wire,
} from './messages';
import { Mirror } from './mirror';
import { GUEST } from './party';
import { patched } from './patch';
import { develop } from './picture';
import { GAP_MS, Pulse, SILENCE_MS } from './pulse';

/** After this long without a host, the guest calls less often. A host who arrives says so. */
const PATIENCE = { ms: MINUTE, gapMs: 10 * SECOND };

/** What the guest knows of one page of the host's. A reload on either side begins a new one. */
interface Visit {
  readonly epoch: string;
  readonly name: string;
  answeredAt: number;
  /** By serial: those that a coming patch may build on. */
  readonly pictures: Map<number, unknown>;
  got: number;
  eventCount: number;
  done: number;
  /** Sent again and again, until a snapshot includes them. */
  acts: Act[];
}

/** A room's second player. `now` is in ms since this page began. */
export class Guest {
  readonly heroIndex = GUEST;
  readonly pulse: Pulse;
  /** Undefined until the host has answered. It is another for each run and visit. */
  mirror: Mirror | undefined;
  /** What the host last confirmed, never what is only foreseen. */
  statement: Statement | undefined;
  private visit: Visit | undefined;
  private readonly pastEpochs = new Set<string>();
  private hiddenAt: number | null = null;
  private visitCount = 0;
  private heardAt = 0;
  private owesWord = true;

  /** `name` must differ from that of any page before this one. */
  constructor(
    private readonly purse: () => Purse,
    private readonly wire: Wire,
    private readonly name: string,
  ) {
    this.pulse = new Pulse(wire);
  }

  get world(): World | undefined {
    return this.mirror?.world;
  }

  /** The run stands still while the host cannot run it. */
  isWaiting(now: number): boolean {
    return !this.visit?.got || this.pulse.isSilent(now) || this.pulse.isOtherHidden;
  }

  /** Call when the page is hidden or shown, and when the line is back. */
  announce(isHidden: boolean, now: number): void {
    this.hiddenAt = isHidden ? now : null;
    this.pulse.hurry();
  }

  step(input: HeroInput, now: number): void {
    const { mirror } = this;
    const isRunning = !this.isWaiting(now);
    if (isRunning && mirror?.forecast.needs(input)) {
      this.act(strideOf(input, mirror.world.run.tick));
    }
    mirror?.step(isRunning);
  }

  /** Refuses what is sure to fail. The host may still refuse the rest, by an event. */
  order(command: Command): Refusal | null {
    return this.act(command);
  }

  /** Takes whatever the host's page has sent. */
  receive(data: unknown, now: number): void {
    const message = this.pulse.understands(data) && hostMessageSchema.safeParse(data).data;
    if (!message) {
      return;
    }
    const { visit, pulse } = this;
    this.heardAt = now;
    if (visit?.epoch === message.epoch && visit.name === message.visit) {
      visit.answeredAt = now;
      if (pulse.hear(message, now) && message.snapshot) {
        this.take(visit, message.snapshot);
      }
      return;
    }
    // A straggler from an earlier page may have misled either side.
    const isForgotten = now - (visit?.answeredAt ?? now) > SILENCE_MS;
    if (message.epoch && (isForgotten || !this.pastEpochs.has(message.epoch))) {
      this.begin(message.epoch, now);
    }
  }

  /** Sends what is due. Call it after each step, and by a timer while there are none. */
  pump(now: number): void {
    const { visit, pulse, hiddenAt } = this;
    const hasNews = this.owesWord || (Boolean(visit?.acts.length) && !this.isWaiting(now));
    const idleGapMs = now - this.heardAt > PATIENCE.ms ? PATIENCE.gapMs : GAP_MS.idle;
    if (now - (hiddenAt ?? now) > SILENCE_MS || !pulse.isDue(now, hasNews, idleGapMs)) {
      return;
    }
    this.owesWord = false;
    this.wire.send({
      ...pulse.stamp(now),
      from: 'guest',
      epoch: visit?.epoch ?? null,
      visit: visit?.name ?? null,
      isHidden: hiddenAt !== null,
      purse: visit?.got === 0 ? this.purse() : undefined,
      got: visit?.got ?? 0,
      first: visit?.done ?? 0,
      acts: visit?.acts ?? [],
    });
  }

  private act(act: Act): Refusal | null {
    const { visit, mirror } = this;
    if (!visit?.got || !mirror || visit.acts.length >= MOST_ACTS) {
      return 'notNow';
    }
    const refusal = mirror.foresee(act);
    visit.acts = refusal ? visit.acts : [...visit.acts, act];
    return refusal;
  }

  /** Unanswered acts are dropped, since the host's save may or may not include them. */
  private begin(epoch: string, now: number): void {
    this.pastEpochs.add(epoch);
    this.pulse.forget();
    this.owesWord = true;
    this.visit = {
      name: `${this.name}.${this.visitCount++}`,
      answeredAt: now,
      epoch,
      pictures: new Map(),
      got: 0,
      eventCount: 0,
      done: 0,
      acts: [],
    };
  }

  private take(visit: Visit, snapshot: Snapshot): void {
    const { serial, base, patch, done } = snapshot;
    const picture = patched(visit.pictures.get(base), patch);
    const sight = develop(picture, snapshot.tick);
    if (!sight) {
      return;
    }
    if (!this.mirror || visit.got === 0 || sight.run.seed !== this.mirror.world.run.seed) {
      this.mirror = new Mirror(sight, snapshot);
    }
    const events = snapshot.events.filter(([number]) => number > visit.eventCount);
    this.owesWord ||= patch !== undefined || snapshot.events.length > 0 || done !== visit.done;

    visit.pictures.set(serial, picture);
    for (const old of [...visit.pictures.keys()].filter((each) => each < base)) {
      visit.pictures.delete(old);
    }
    visit.acts = visit.acts.slice(done - visit.done);
    Object.assign(visit, { got: serial, done, eventCount: events.at(-1)?.[0] ?? visit.eventCount });
    this.statement = {
      total: sight.total,
      blueprints: sight.run.heroes[GUEST]?.profile.blueprints ?? [],
    };
    this.mirror.update(sight, { ...snapshot, events }, visit.acts, this.wire.isDirect);
  }
}
