import type { SQL } from 'drizzle-orm';
import type { RunnableQuery } from 'drizzle-orm/runnable-query';
import type { Caller } from './api/caller';
import type { GameName } from './game-names';
import type { Grant } from './realtime/token';

/**
 * Rows that lead back into play, the highest `rank` first; the time of last play makes a good one.
 * A null `href` marks a row that turned out to be finished.
 */
export type ResumeQuery = RunnableQuery<{ href: string | null; rank: number }[], 'pg'>;

/** What the platform needs from a game on the server. The catalogue collects one per game. */
export interface GameHooks {
  readonly name: GameName;

  /** Queries for the hub's "Continue". Those of all games run as one batch. */
  findResumable(playerId: string): ResumeQuery[];

  /** For a game to which friends are invited. An invitation shows only while it can be followed. */
  readonly invites?: {
    /** What its invite links' paths begin with. */
    readonly prefix: string;
    /** The condition that there is room behind the rest of such a path. */
    isOpen(rest: SQL): SQL;
  };

  /** After the caller has blocked this player: tells the open pages of what the two share. */
  announceBlock?(caller: Caller, blockedId: string): Promise<unknown>;

  /** Before the profile is read: stores the results that deadlines have brought the caller. */
  settleOverdue?(caller: Caller): Promise<void>;

  /** What the caller may do on the channels of one match or room; undefined if it is unknown. */
  grantChannels?(caller: Caller, id: string): Promise<Grant | undefined>;
}
