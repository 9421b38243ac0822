import { outagesUntil, type StoredOutage } from '@/lib/platform/outages/store';
import type { Run } from '@/lib/platform/runs/store';
import type { Difficulty, Game } from '../rules/state';
import { type Attendance, allPresent } from '../rules/timing';

/** The player behind a person's seat. */
export interface Occupant {
  readonly seat: number;
  /** Both null once the player is gone for good. */
  readonly playerId: string | null;
  readonly name: string | null;
  version: number;
  /** As read, like `placement`. */
  readonly revision: number;
  readonly placement: number | null;
  seenAt: number;
}

/** What only a game of several people has. */
export interface Table {
  readonly channel: string;
  /** Of the party. Null for a ranked table. */
  readonly roundId: string | null;
  /** Rises with each write of the whole table. */
  revision: number;
  /** As read. */
  readonly pool: readonly number[];
  readonly outages: readonly StoredOutage[];
}

/** A game as it was read. The rules change it in place. */
export interface Saved {
  readonly id: string;
  readonly difficulty: Difficulty;
  readonly game: Game;
  readonly occupants: readonly Occupant[];
  readonly table: Table | null;
  /** Set for a daily, which is stored as a run. */
  readonly run?: Run;
}

export interface SavedTable extends Saved {
  readonly table: Table;
}

export function isShared(saved: Saved): saved is SavedTable {
  return saved.table !== null;
}

/** For a seat in which a person sits. */
export function occupantAt({ occupants }: Saved, seat: number): Occupant {
  const found = occupants.find((occupant) => occupant.seat === seat);
  if (!found) {
    throw new Error(`A bot sits in seat ${seat}.`);
  }
  return found;
}

export function attendanceOf(saved: Saved, now: number): Attendance {
  if (!saved.table) {
    return allPresent(now);
  }
  const outages = outagesUntil(now, saved.table.outages);
  function seenAt(seat: number) {
    const occupant = occupantAt(saved, seat);
    return occupant.playerId ? occupant.seenAt : null;
  }
  return { now, seenAt, outages };
}

/** Rises with every step of the table, and with every action at it. */
export function tableVersionOf({ table, occupants }: SavedTable): number {
  return occupants.reduce((total, { version }) => total + version, table.revision);
}

/** The first eight digits are a game's id. */
export function drawIds() {
  const channel = crypto.randomUUID();
  return { id: channel.slice(0, 8), channel };
}

export function drawKey(): string {
  return crypto.getRandomValues(new Uint32Array(8)).join();
}
