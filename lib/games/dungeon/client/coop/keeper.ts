import { nanoid } from 'nanoid';
import { SaveSlot } from '@/lib/platform/browser/save-slot';
import type { Room } from '../../contract';
import { book, type Purse, type Statement } from '../../coop/accounts';
import { newParty, type Party, partySave } from '../../coop/party';
import { newProfile } from '../../rules/run';
import { COOP_LOAD_TRIES, drawSeed, type Session } from '../session';
import { api } from './api';

/** Writes down what a room's play changes: each player's own profile, and for the host the run. */
export class Keeper {
  /** Only the host has one. */
  readonly slot: SaveSlot<Party> | undefined;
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
    this.slot = room.role === 'host' ? new SaveSlot(partySave(room.roomId), signal) : undefined;
    this.isFirstVisit = this.purse.booked === this.firstTally;
    solo.book(room.roomId, this.purse);
  }

  get purse(): Purse {
    const { save } = this.solo.store.getState();
    return {
      profile: save?.profile ?? newProfile(),
      booked: save?.booked?.[this.room.roomId] ?? this.firstTally,
    };
  }

  get status() {
    return (this.slot ?? this.solo.slot).status;
  }

  /** Undefined for a guest. */
  async loadParty(): Promise<Party | undefined> {
    const { room, slot, purse } = this;
    return (
      slot &&
      structuredClone(
        (await slot.load(COOP_LOAD_TRIES)) ??
          newParty(drawSeed(), room.difficulty, room.pvp, purse.profile),
      )
    );
  }

  /** `depth` is the floor that the two are on together, or 0. */
  book(statement: Statement, depth: number): void {
    const purse = book(this.purse, statement);
    if (depth !== this.depth || JSON.stringify(purse) !== JSON.stringify(this.purse)) {
      this.depth = depth;
      this.solo.book(this.room.roomId, purse, depth);
    }
  }

  keep(party: Party): void {
    if (this.solo.store.getState().isElsewhere) {
      return;
    }
    const text = JSON.stringify(party);
    if (text !== this.written) {
      this.written = text;
      this.slot?.save(JSON.parse(text));
    }
    const { depth, pvp } = party.run;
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
