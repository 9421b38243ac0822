import { clamp } from '@/lib/engine/math';
import { applyCommand, type Command } from '../rules/commands';
import { MOST_LAG } from '../rules/fight/lag-compensation';
import type { HeroInput } from '../rules/input';
import type { Refusal } from '../rules/refusal';
import { startRun } from '../rules/run';
import type { Hero } from '../rules/state';
import { step } from '../rules/step';
import { enlist, setAway, setPvp } from '../rules/team';
import { byHero, openWorld, type World } from '../rules/world';
import {
  type Base,
  book,
  bookAsGuest,
  bringIn,
  holdingsOf,
  offsetGain,
  type Statement,
  statementOf,
  type Wallet,
} from './accounts';
import { ActQueue } from './act-queue';
import { type CoopSave, GUEST, HOST } from './coop-save';
import { DeltaEncoder } from './delta-encoder';
import { Heartbeat, SILENCE_MS } from './heartbeat';
import { type Delta, guestMessageSchema, inputOf, type Transport } from './messages';
import { SnapshotTaker } from './snapshot';

/** One stay of the guest's page. */
interface Visit {
  readonly name: string;
  readonly queue: ActQueue;
  readonly encoder: DeltaEncoder;
}

/** Runs a room's simulation, and keeps its guest told. `now` is in ms since this page began. */
export class Host {
  readonly heroIndex = HOST;
  readonly heartbeat: Heartbeat;
  world: World;
  private isHidden = false;
  private readonly bases: Base[];
  private snapshotTaker = new SnapshotTaker();
  private visit: Visit | undefined;
  private readonly pastVisits = new Set<string>();
  /** Only a guest who has called lately is answered, so that a host alone sends nothing. */
  private calledAt = 0;
  private lookedAt = Number.NEGATIVE_INFINITY;
  /** Something besides the run is to be told at once. */
  private owesWord = true;

  /** `epoch` names this page, and must differ from that of any before it. */
  constructor(
    { run, bases }: CoopSave,
    wallet: Wallet,
    private readonly transport: Transport,
    private readonly epoch: string,
  ) {
    this.heartbeat = new Heartbeat(transport);
    this.world = openWorld(run);
    this.bases = bases;
    bases[HOST] = bringIn(run.heroes[HOST] as Hero, bases[HOST], wallet);
  }

  get coopSave(): CoopSave {
    return { run: this.world.run, bases: this.bases };
  }

  /** The player's wallet with what the room has made of it. */
  book(wallet: Wallet): Wallet {
    return book(wallet, this.statementOf(HOST));
  }

  /** The run stands still while a guest who is on the floor cannot play. */
  isWaiting(now: number): boolean {
    return this.guest?.isAway === false && !this.isGuestReady(now);
  }

  /** A guest is there, and enters with the next step. */
  isGuestAtDoor(now: number): boolean {
    return this.guest?.isAway === true && this.isGuestReady(now);
  }

  /** Whether a guest is on the floor, or about to be. */
  hasCompany(now: number): boolean {
    return this.guest?.isAway === false || this.isGuestReady(now);
  }

  /** Call when the page is hidden or shown, and when the line is back. */
  announce(isHidden: boolean, now: number): void {
    this.isHidden = isHidden;
    this.calledAt = now;
    this.lookedAt = Number.NEGATIVE_INFINITY;
    this.heartbeat.hurry();
  }

  step(input: HeroInput, now: number): void {
    const { guest, visit, world } = this;
    if (this.isHidden || this.isWaiting(now)) {
      return;
    }
    if (guest && this.isGuestReady(now)) {
      this.reporting(() => setAway(world, guest, false));
    }
    const { commands = [], strides = [] } = visit?.queue.take() ?? {};
    for (const command of commands) {
      this.order(command, GUEST);
    }
    const seenTick = strides.at(-1)?.[4];
    if (guest && seenTick !== undefined) {
      world.lagCompensation.setLag(guest, clamp(world.run.tick + 1 - seenTick, 0, MOST_LAG));
    }
    this.reporting(() => step(world, [input, strides.map(inputOf)]));
    this.snapshotTaker.watch(world.run);
  }

  order(command: Command, heroIndex: number = HOST): Refusal | null {
    const { world, guest } = this;
    return this.reporting(() => {
      const refusal = applyCommand(world, heroIndex, command);
      if (refusal && guest && heroIndex === GUEST) {
        world.events.push({ ...byHero(world, guest), type: 'refused', refusal });
      }
      return refusal;
    });
  }

  setPvp(pvp: boolean): void {
    this.reporting(() => setPvp(this.world, pvp));
  }

  /** The guest's hero leaves the floor until their player is back. */
  goOnAlone(): void {
    const { world, guest } = this;
    if (guest) {
      this.reporting(() => setAway(world, guest, true));
    }
  }

  /** A new dungeon for the same heroes' profiles. */
  restart(seed: number): void {
    const { difficulty, heroes, pvp } = this.world.run;
    const isAlone = this.guest?.isAway;
    this.world = startRun(
      seed,
      difficulty,
      heroes.map(({ profile }) => profile),
    );
    this.world.run.pvp = pvp;
    // Nothing in a new dungeon has been collected before.
    for (const base of this.bases) {
      base.ahead = 0;
      base.extensionsAhead = 0;
    }
    this.snapshotTaker = new SnapshotTaker();
    if (isAlone) {
      this.goOnAlone();
    }
  }

  /** Takes whatever the guest's page has sent. */
  receive(data: unknown, now: number): void {
    this.calledAt = now;
    const message = this.heartbeat.understands(data) && guestMessageSchema.safeParse(data).data;
    if (!message || message.epoch !== this.epoch) {
      this.owesWord ||= Boolean(message);
      return;
    }
    if (message.visit && message.wallet && !this.pastVisits.has(message.visit)) {
      this.welcome(message.visit, message.wallet);
    }
    if (this.visit?.name === message.visit && this.heartbeat.hear(message, now)) {
      this.visit.queue.add(message.first, message.acts);
      this.visit.encoder.confirm(message.got);
    }
  }

  /** Sends what is due. Call it after each step, and by a timer while there are none. */
  pump(now: number): void {
    const { heartbeat, owesWord } = this;
    const isHeard = now - this.calledAt <= SILENCE_MS;
    if (!isHeard || now - this.lookedAt < heartbeat.busyGapMs) {
      return;
    }
    this.lookedAt = now;
    const delta = this.delta(now);
    if (delta || heartbeat.isDue(now, owesWord)) {
      const { epoch } = this;
      // A guest who has not been let in yet waits as for a hidden page.
      const isHidden = this.isHidden || this.guest?.isAway === true;
      const visit = this.visit?.name ?? null;
      this.owesWord = false;
      this.transport.send({ ...heartbeat.stamp(now), from: 'host', epoch, visit, isHidden, delta });
    }
  }

  private get guest(): Hero | undefined {
    return this.world.run.heroes[GUEST];
  }

  private isGuestReady(now: number): boolean {
    return !this.heartbeat.isSilent(now) && !this.heartbeat.isOtherHidden;
  }

  private statementOf(heroIndex: number): Statement {
    return statementOf(this.world.run.heroes[heroIndex] as Hero, this.bases[heroIndex] as Base);
  }

  private welcome(name: string, wallet: Wallet): void {
    const hero = this.guest ?? enlist(this.world, wallet.profile);
    const base = this.bases[GUEST];
    if (base && base.id !== wallet.booked.id) {
      // Another player has taken the seat. Its items stay, but not the last one's deeds.
      Object.assign(hero, { kills: 0, soulsFound: 0 });
    }
    this.bases[GUEST] = bringIn(hero, base, wallet, bookAsGuest);
    this.pastVisits.add(name);
    this.heartbeat.forget();
    this.visit = { name, queue: new ActQueue(), encoder: new DeltaEncoder() };
  }

  private delta(now: number): Delta | undefined {
    const { visit, guest, heartbeat } = this;
    if (!visit || !guest || guest.isAway || !this.isGuestReady(now)) {
      return undefined;
    }
    const { run } = this.world;
    const { x, y, speedX, speedY, rolling, rollWait } = guest;
    const delta = visit.encoder.encode(
      this.snapshotTaker.take(run, this.statementOf(GUEST).total),
      visit.queue.done,
      (hasNews) => heartbeat.isDue(now, hasNews || this.owesWord),
    );
    return (
      delta && { ...delta, tick: run.tick, motion: { x, y, speedX, speedY, rolling, rollWait } }
    );
  }

  /** Tells the guest of the events that `work` causes, and lets none of their gains count twice. */
  private reporting<Result>(work: () => Result): Result {
    const { events, run } = this.world;
    const known = events.length;
    const [guest, base] = [this.guest, this.bases[GUEST]];
    const before = guest && holdingsOf(guest);
    const result = work();
    if (guest && base && before) {
      offsetGain(guest, base, before);
    }
    this.visit?.encoder.note(events.slice(known), run);
    return result;
  }
}
