// A host and a guest on a simulated line, in simulated time.
import { createRandom, type Random } from '../../lib/engine/random';
import type { Wallet } from '../../lib/games/dungeon/coop/accounts';
import type { CoopSave } from '../../lib/games/dungeon/coop/coop-save';
import { Guest } from '../../lib/games/dungeon/coop/guest';
import { Host } from '../../lib/games/dungeon/coop/host';
import type { Transport } from '../../lib/games/dungeon/coop/messages';
import { type HeroInput, NO_INPUT } from '../../lib/games/dungeon/rules/input';
import { newProfile } from '../../lib/games/dungeon/rules/run';
import { TICKS_PER_SECOND, ticks } from '../../lib/games/dungeon/rules/time';

export interface Conditions {
  readonly roundTripMs: number;
  /** Each message takes up to half of this less or more. */
  readonly jitterMs: number;
  /** The share of messages that is lost. As many again are repeated, and as many held back. */
  readonly faults: number;
}

export const ROUGH_LINE: Conditions = { roundTripMs: 150, jitterMs: 50, faults: 0.05 };
/** Long enough for the next message or two to overtake. */
const HELD_BACK_MS = 220;

type Side = 'host' | 'guest';

interface Parcel {
  readonly to: Side;
  readonly text: string;
  readonly dueAt: number;
}

export function newWallet(id: string): Wallet {
  return { profile: newProfile(), booked: { id, souls: 0, extensions: 0 } };
}

export class Network {
  now = 0;
  isDown = false;
  host: Host;
  guest: Guest;
  /** Stand in for the players' own saves. */
  readonly wallets: Record<Side, Wallet>;
  readonly published: { readonly at: number; readonly bytes: number }[] = [];
  private parcels: Parcel[] = [];
  private readonly random: Random;
  private pages = 0;

  constructor(
    coopSave: CoopSave,
    private readonly conditions = ROUGH_LINE,
    guestWallet = newWallet('guest'),
  ) {
    this.random = createRandom(coopSave.run.seed, 'network');
    this.wallets = { host: newWallet('host'), guest: guestWallet };
    this.host = this.openHost(coopSave);
    this.guest = this.openGuest();
  }

  /** Also what a reload does. */
  openHost(coopSave: CoopSave): Host {
    this.host = new Host(
      coopSave,
      this.wallets.host,
      this.transportTo('guest'),
      `page ${this.pages++}`,
    );
    return this.host;
  }

  openGuest(): Guest {
    this.guest = new Guest(
      () => this.wallets.guest,
      this.transportTo('host'),
      `page ${this.pages++}`,
    );
    return this.guest;
  }

  /** Moves the clock on by a tick, and hands over the messages that have arrived by then. */
  deliver(): void {
    this.now += 1000 / TICKS_PER_SECOND;
    const due = this.parcels.filter(({ dueAt }) => dueAt <= this.now);
    this.parcels = this.parcels.filter(({ dueAt }) => dueAt > this.now);
    for (const { to, text } of due.sort((one, other) => one.dueAt - other.dueAt)) {
      this[to].receive(JSON.parse(text), this.now);
    }
  }

  step(inputs: Partial<Record<Side, HeroInput>>): void {
    for (const side of ['host', 'guest'] as const) {
      const player = this[side];
      player.step(inputs[side] ?? NO_INPUT, this.now);
      player.pump(this.now);
      this.wallets[side] = player.book(this.wallets[side]);
    }
  }

  wait(seconds: number, inputs: Partial<Record<Side, HeroInput>> = {}): void {
    for (let tick = 0; tick < Math.max(1, ticks(seconds)); tick++) {
      this.deliver();
      this.step(inputs);
    }
  }

  private transportTo(to: Side): Transport {
    return { isDirect: false, send: (message) => this.post(to, JSON.stringify(message)) };
  }

  private post(to: Side, text: string): void {
    const { random, now } = this;
    const { roundTripMs, jitterMs, faults } = this.conditions;
    this.published.push({ at: now, bytes: Buffer.byteLength(text) });
    if (this.isDown || random.chance(faults)) {
      return;
    }
    for (let copies = random.chance(faults) ? 2 : 1; copies > 0; copies--) {
      const delayMs = (roundTripMs + random.between(-jitterMs, jitterMs)) / 2;
      this.parcels.push({
        to,
        text,
        dueAt: now + delayMs + (random.chance(faults) ? HELD_BACK_MS : 0),
      });
    }
  }
}
