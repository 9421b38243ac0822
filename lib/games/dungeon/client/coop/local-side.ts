import { nanoid } from 'nanoid';
import { recordPlay } from '@/lib/platform/browser/play-log';
import { type CoopSave, GUEST } from '../../coop/coop-save';
import { Guest } from '../../coop/guest';
import { Host } from '../../coop/host';
import type { Transport } from '../../coop/messages';
import type { World } from '../../rules/world';
import type { Seat } from '../seat';
import { drawSeed } from '../session';
import type { SaveWriter } from './save-writer';

/** This page's side of a room, host or guest, with a clock and a place to save. */
export class LocalSide {
  readonly side: Host | Guest;
  private readonly startedAt = performance.now();
  private current: Seat | undefined;

  constructor(
    coopSave: CoopSave | undefined,
    private readonly saveWriter: SaveWriter,
    transport: Transport,
  ) {
    this.side = coopSave
      ? new Host(coopSave, saveWriter.wallet, transport, nanoid(8))
      : new Guest(() => saveWriter.wallet, transport, nanoid(8));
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
      if (current ? current.world.run.seed !== side.world.run.seed : this.saveWriter.isFirstVisit) {
        recordPlay({ game: 'dungeon', subject: this.current.subject, kind: 'started' });
      }
    }
    return this.current;
  }

  save(): void {
    const { host, saveWriter, side } = this;
    if (host) {
      saveWriter.keep(host.coopSave);
    }
    if (side.world) {
      const { heroes, depth } = side.world.run;
      saveWriter.book(side.book(saveWriter.wallet), heroes[GUEST]?.isAway === false ? depth : 0);
    }
  }

  private seatIn(world: World): Seat {
    const { side, host, saveWriter } = this;
    const subject = `coop/${world.run.difficulty}`;
    return {
      world,
      subject,
      heroIndex: side.heroIndex,
      saveStatus: saveWriter.status,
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
        saveWriter.flush();
      },
      again: host && (() => host.world === world && host.restart(drawSeed())),
    };
  }
}
