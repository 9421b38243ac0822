import { nanoid } from 'nanoid';
import { SaveSlot } from '@/lib/platform/browser/save-slot';
import type { Room } from '../../contract';
import type { Wallet } from '../../coop/accounts';
import { type CoopSave, coopSaveFormat, newCoopSave } from '../../coop/coop-save';
import { newProfile } from '../../rules/run';
import { COOP_LOAD_WAIT, drawSeed, type Session } from '../session';
import { api } from './api';
import type { Keeper } from './local-side';

/** Writes down what a room's play changes: each player's own profile, and for the host the run. */
export class SaveWriter implements Keeper {
  readonly nextSeed = drawSeed;
  /** Only the host has one. */
  readonly slot: SaveSlot<CoopSave> | undefined;
  readonly isFirstVisit: boolean;
  private readonly firstTally = { id: nanoid(), souls: 0, extensions: 0 };
  private depth = 0;
  private written = '';
  private reported = '';

  /** `solo` has loaded. Its save holds the player's profile. */
  constructor(
    private readonly room: Room,
    private readonly solo: Session,
    signal: AbortSignal,
  ) {
    this.slot =
      room.role === 'host' ? new SaveSlot(coopSaveFormat(room.roomId), signal) : undefined;
    this.isFirstVisit = this.wallet.booked === this.firstTally;
    solo.book(room.roomId, this.wallet);
  }

  get wallet(): Wallet {
    const { save } = this.solo.store.getState();
    return {
      profile: save?.profile ?? newProfile(),
      booked: save?.booked?.[this.room.roomId] ?? this.firstTally,
    };
  }

  get chronicle() {
    return this.solo.chronicle(({ coopRecord }) => coopRecord);
  }

  get subject(): string {
    return `coop/${this.room.difficulty}`;
  }

  get status() {
    return (this.slot ?? this.solo.slot).status;
  }

  /** Undefined for a guest. */
  async loadSave(): Promise<CoopSave | undefined> {
    const { room, slot, wallet } = this;
    return (
      slot &&
      structuredClone(
        (await slot.load(COOP_LOAD_WAIT)) ??
          newCoopSave(drawSeed(), room.difficulty, room.pvp, wallet.profile),
      )
    );
  }

  book(wallet: Wallet, depth: number): void {
    if (depth !== this.depth || JSON.stringify(wallet) !== JSON.stringify(this.wallet)) {
      this.depth = depth;
      this.solo.book(this.room.roomId, wallet, depth);
    }
  }

  keep(coopSave: CoopSave): void {
    if (this.solo.store.getState().isElsewhere) {
      return;
    }
    const text = JSON.stringify(coopSave);
    if (text !== this.written) {
      this.written = text;
      this.slot?.save(JSON.parse(text));
    }
    const { depth, pvp } = coopSave.run;
    if (this.reported !== `${depth} ${pvp}`) {
      this.reported = `${depth} ${pvp}`;
      api.report(this.room.roomId, { depth, pvp });
    }
  }

  flush(): void {
    this.slot?.flush();
    this.solo.slot.flush();
  }
}
