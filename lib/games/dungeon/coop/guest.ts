import { MINUTE, SECOND } from '@/lib/platform/time';
import { CLASSES } from '../content/classes';
import type { Command } from '../rules/commands';
import type { HeroInput } from '../rules/input';
import type { Refusal } from '../rules/refusal';
import type { Hero } from '../rules/state';
import type { World } from '../rules/world';
import { ask, bookAsGuest, type Statement, type Wallet } from './accounts';
import { GUEST } from './coop-save';
import { GAP_MS, Heartbeat, SILENCE_MS } from './heartbeat';
import {
  type Act,
  type Delta,
  hostMessageSchema,
  MOST_ACTS,
  strideOf,
  type Transport,
} from './messages';
import { patched } from './patch';
import { Replica } from './replica';
import { parseSnapshot } from './snapshot';

/** After this long without a host, the guest calls less often. A host who arrives says so. */
const PATIENCE = { ms: MINUTE, gapMs: 10 * SECOND };

/** What the guest knows of one page of the host's. A reload on either side begins a new one. */
interface Visit {
  readonly epoch: string;
  readonly name: string;
  answeredAt: number;
  /** By serial: those that a coming patch may build on. */
  readonly snapshots: Map<number, unknown>;
  got: number;
  /** Of the last snapshot. It falls when a run begins again in the same dungeon. */
  tick: number;
  eventCount: number;
  done: number;
  /** Sent again and again, until a delta includes them. */
  acts: Act[];
}

/** A room's second player. `now` is in ms since this page began. */
export class Guest {
  readonly heroIndex = GUEST;
  readonly heartbeat: Heartbeat;
  /** Undefined until the host has answered. It is another for each run and visit. */
  replica: Replica | undefined;
  /** What the host last confirmed, never what is only predicted. */
  private statement: Statement | undefined;
  /** The price of the purchases that were ordered since the last booking. */
  private asked = 0;
  /** Commands were dropped unanswered, which the player has yet to be told. */
  private hasLostCommands = false;
  private visit: Visit | undefined;
  private readonly pastEpochs = new Set<string>();
  private hiddenAt: number | null = null;
  private visitCount = 0;
  private heardAt = 0;
  private pumpedAt = 0;
  private owesWord = true;

  /** `name` must differ from that of any page before this one. */
  constructor(
    private readonly wallet: () => Wallet,
    private readonly transport: Transport,
    private readonly name: string,
  ) {
    this.heartbeat = new Heartbeat(transport);
  }

  get world(): World | undefined {
    return this.replica?.world;
  }

  /** The run stands still while the host cannot run it. */
  isWaiting(now: number): boolean {
    return !this.visit?.got || this.heartbeat.isSilent(now) || this.heartbeat.isOtherHidden;
  }

  /** Call when the page is hidden or shown, and when the line is back. */
  announce(isHidden: boolean, now: number): void {
    this.hiddenAt = isHidden ? now : null;
    this.heartbeat.hurry();
  }

  step(input: HeroInput, now: number): void {
    const { replica } = this;
    const isRunning = !this.isWaiting(now);
    if (isRunning && replica?.prediction.needs(input)) {
      this.act(strideOf(input, replica.world.run.tick));
    }
    replica?.step(isRunning);
  }

  /** Refuses what is sure to fail. The host may still refuse the rest, by an event. */
  order(command: Command): Refusal | null {
    if (this.isWaiting(this.pumpedAt)) {
      return 'hostAway';
    }
    const offers = this.world?.run.floor.offers ?? [];
    const offer = offers.find(({ id }) => command.type === 'buy' && id === command.id);
    const price = command.type === 'unlock' ? CLASSES[command.classId].price : (offer?.price ?? 0);
    const refusal = this.act(command);
    this.asked += refusal ? 0 : price;
    return refusal;
  }

  /** The player's wallet with what they have ordered and the host has confirmed. Keep the result. */
  book(wallet: Wallet): Wallet {
    const asking = ask(wallet, this.asked);
    this.asked = 0;
    return this.statement ? bookAsGuest(asking, this.statement) : asking;
  }

  /** Takes whatever the host's page has sent. */
  receive(data: unknown, now: number): void {
    const message = this.heartbeat.understands(data) && hostMessageSchema.safeParse(data).data;
    if (!message) {
      return;
    }
    const { visit, heartbeat } = this;
    this.heardAt = now;
    if (visit?.epoch === message.epoch && visit.name === message.visit) {
      visit.answeredAt = now;
      if (heartbeat.hear(message, now) && message.delta) {
        this.take(visit, message.delta);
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
    const { visit, heartbeat, hiddenAt } = this;
    this.pumpedAt = now;
    const hasNews = this.owesWord || (Boolean(visit?.acts.length) && !this.isWaiting(now));
    const idleGapMs = now - this.heardAt > PATIENCE.ms ? PATIENCE.gapMs : GAP_MS.idle;
    if (now - (hiddenAt ?? now) > SILENCE_MS || !heartbeat.isDue(now, hasNews, idleGapMs)) {
      return;
    }
    this.owesWord = false;
    this.transport.send({
      ...heartbeat.stamp(now),
      from: 'guest',
      epoch: visit?.epoch ?? null,
      visit: visit?.name ?? null,
      isHidden: hiddenAt !== null,
      wallet: visit?.got === 0 ? this.wallet() : undefined,
      got: visit?.got ?? 0,
      first: visit?.done ?? 0,
      acts: visit?.acts ?? [],
    });
  }

  private act(act: Act): Refusal | null {
    const { visit, replica } = this;
    if (!visit?.got || !replica || visit.acts.length >= MOST_ACTS) {
      return 'notNow';
    }
    const refusal = replica.predict(act);
    visit.acts = refusal ? visit.acts : [...visit.acts, act];
    return refusal;
  }

  /** Unanswered acts are dropped, since the host's save may or may not include them. */
  private begin(epoch: string, now: number): void {
    this.hasLostCommands ||= this.visit?.acts.some((act) => !Array.isArray(act)) ?? false;
    this.pastEpochs.add(epoch);
    this.heartbeat.forget();
    this.owesWord = true;
    this.visit = {
      name: `${this.name}.${this.visitCount++}`,
      answeredAt: now,
      epoch,
      snapshots: new Map(),
      got: 0,
      tick: 0,
      eventCount: 0,
      done: 0,
      acts: [],
    };
  }

  private take(visit: Visit, delta: Delta): void {
    const { serial, base, patch, done } = delta;
    const snapshot = patched(visit.snapshots.get(base), patch);
    const parsed = parseSnapshot(snapshot, delta.tick);
    if (!parsed) {
      return;
    }
    const isNewRun = visit.got === 0 || delta.tick < visit.tick;
    visit.tick = delta.tick;
    if (!this.replica || isNewRun || parsed.run.seed !== this.replica.world.run.seed) {
      this.replica = new Replica(parsed, delta);
    }
    const events = delta.events.filter(([number]) => number > visit.eventCount);
    this.owesWord ||= patch !== undefined || delta.events.length > 0 || done !== visit.done;

    visit.snapshots.set(serial, snapshot);
    for (const old of [...visit.snapshots.keys()].filter((each) => each < base)) {
      visit.snapshots.delete(old);
    }
    visit.acts = visit.acts.slice(done - visit.done);
    Object.assign(visit, { got: serial, done, eventCount: events.at(-1)?.[0] ?? visit.eventCount });
    this.statement = {
      total: parsed.total,
      profile: (parsed.run.heroes[GUEST] as Hero).profile,
    };
    this.replica.update(parsed, { ...delta, events }, visit.acts, this.transport.isDirect);
    if (this.hasLostCommands) {
      const { world, prediction } = this.replica;
      const { x, y } = prediction.hero;
      world.events.push({ x, y, hero: GUEST, type: 'refused', refusal: 'unanswered' });
      this.hasLostCommands = false;
    }
  }
}
