import { nanoid } from 'nanoid';
import { recordPlay } from '@/lib/platform/browser/play-log';
import type { Wallet } from '../../coop/accounts';
import { type CoopSave, GUEST } from '../../coop/coop-save';
import { Guest } from '../../coop/guest';
import { Host } from '../../coop/host';
import type { Transport } from '../../coop/messages';
import type { Run } from '../../rules/state';
import type { World } from '../../rules/world';
import type { Seat } from '../seat';

/** Where a side keeps its player's wallet, and a host the run. */
export interface Keeper {
  readonly wallet: Wallet;
  readonly status: Seat['saveStatus'];
  readonly chronicle?: Seat['chronicle'];
  readonly isFirstVisit: boolean;
  /** What the statistics call its runs. */
  readonly subject: string;
  /** The dungeon of the run after a lost one. */
  nextSeed(): number;
  /** `depth` is the floor that the two are on together, or 0. */
  book(wallet: Wallet, depth: number): void;
  keep(coopSave: CoopSave): void;
  /** A guest's view of the run. */
  keepSeen?(run: Run): void;
  flush?(): void;
}

/** This page's side of a room, host or guest, with a clock and a place to save. */
export class LocalSide {
  readonly side: Host | Guest;
  private readonly startedAt = performance.now();
  private current: Seat | undefined;

  constructor(
    coopSave: CoopSave | undefined,
    private readonly keeper: Keeper,
    transport: Transport,
  ) {
    this.side = coopSave
      ? new Host(coopSave, keeper.wallet, transport, nanoid(8))
      : new Guest(() => keeper.wallet, transport, nanoid(8));
  }

  get now(): number {
    return performance.now() - this.startedAt;
  }

  get host(): Host | undefined {
    return this.side instanceof Host ? this.side : undefined;
  }

  /** Another for each run. A guest has none until the host has answered. */
  get seat(): Seat | undefined {
    const { current, side } = this;
    if (side.world && side.world !== current?.world) {
      this.current = this.seatIn(side.world);
      const last = current?.world.run;
      const { seed, status } = side.world.run;
      const isNewRun =
        last && (last.seed !== seed || (last.status === 'lost' && status !== 'lost'));
      if (isNewRun ?? this.keeper.isFirstVisit) {
        recordPlay({ game: 'dungeon', subject: this.current.subject, kind: 'started' });
      }
    }
    return this.current;
  }

  save(): void {
    const { host, keeper, side } = this;
    if (host) {
      keeper.keep(host.coopSave);
    } else if (side.world) {
      keeper.keepSeen?.(side.world.run);
    }
    if (side.world) {
      const { heroes, depth } = side.world.run;
      keeper.book(side.book(keeper.wallet), heroes[GUEST]?.isAway === false ? depth : 0);
    }
  }

  private seatIn(world: World): Seat {
    const { side, host, keeper } = this;
    const { subject } = keeper;
    return {
      world,
      subject,
      heroIndex: side.heroIndex,
      saveStatus: keeper.status,
      chronicle: keeper.chronicle,
      hasCompany: () => host?.hasCompany(this.now) ?? true,
      isWaiting: () => side.isWaiting(this.now),
      step: (input) => {
        side.step(input, this.now);
        side.pump(this.now);
      },
      order: (command) => side.order(command),
      save: () => this.save(),
      finish: (outcome) => {
        recordPlay({ game: 'dungeon', subject, kind: 'finished', outcome });
        this.save();
        keeper.flush?.();
      },
      again: host && (() => host.world === world && host.restart(keeper.nextSeed())),
    };
  }
}
