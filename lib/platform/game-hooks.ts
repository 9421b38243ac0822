import type { SQL, SQLWrapper } from 'drizzle-orm';
import type { RunnableQuery } from 'drizzle-orm/runnable-query';
import type { Caller } from './api/caller';
import type { GameName, RoomKind } from './game-names';
import type { RoundHooks } from './parties/round-hooks';
import type { Grant } from './realtime/token';

/**
 * Rows that lead back into play, the highest `rank` first; the time of last play makes a good one.
 * A null `href` marks a row that turned out to be finished.
 */
export type ResumeQuery = RunnableQuery<
  { href: string | null; rank: number; isYourTurn?: boolean }[],
  'pg'
>;

/** What the platform needs from whatever players meet in. */
export interface RoomHooks {
  readonly name: RoomKind;

  /** Queries for the hub's "Continue". Those of all games run as one batch. */
  findResumable(playerId: string): ResumeQuery[];

  /** For a game to which friends are invited. An invitation shows only while it can be followed. */
  readonly invites?: {
    /** What its invite links' paths begin with. */
    readonly prefix: string;
    /** The condition that there is room behind the rest of such a path. */
    isOpen(rest: SQL): SQL;
    /** If that rest is a join code: a row if this player would get anywhere with it. */
    findByCode?(code: string, playerId: string): RunnableQuery<unknown[], 'pg'>;
    /** The subquery for the players whom one would meet behind a code. */
    hostsOf?(code: string): SQLWrapper;
  };

  /** After the caller has blocked this player: tells the open pages of what the two share. */
  announceBlock?(caller: Caller, blockedId: string): Promise<unknown>;

  /** What the caller may do on the channels of one match or room; undefined if it is unknown. */
  grantChannels?(caller: Caller, id: string): Promise<Grant | undefined>;
}

/** What the platform needs from a game on the server. The catalogue collects one per game. */
export interface GameHooks extends RoomHooks {
  readonly name: GameName;

  /** For a game that can be played in a party. */
  readonly rounds?: RoundHooks;

  /** Before the profile is read: stores the results that deadlines have brought the caller. */
  settleOverdue?(caller: Caller): Promise<void>;
}
