import type { Statement } from '@/db/commit';
import type { Outage } from '@/lib/engine/outages';
import type { Caller } from '../api/caller';
import type { Refusal } from '../api/refusal';
import type { Texts } from '../language';

export type OptionValue = string | number;

/** Something that the host chooses before a round. Labels are in the caller's language. */
export interface RoundOption {
  readonly name: string;
  readonly label: string;
  readonly initial: OptionValue;
  readonly choices: readonly { readonly value: OptionValue; readonly label: string }[];
}

export interface NewEntrant {
  /** From 0, in the order of the party's table. */
  readonly seat: number;
  readonly playerId: string;
  readonly name: string;
  /** Has made no request for a minute, is banned, or has left. Nobody should wait for them. */
  readonly isAway: boolean;
}

export interface Entrant<Progress = unknown> extends Omit<NewEntrant, 'playerId'> {
  /**
   * It changes when a guest signs in. It is null, with an empty name, once the player is deleted or
   * merged into another entrant.
   */
  readonly playerId: string | null;
  /** What `reportProgress` has stored for this seat. */
  readonly progress: Progress | null;
}

export interface NewRound {
  readonly id: string;
  /** When the 3-2-1 ends and clocks begin to run. A script may act before. */
  readonly startsAt: number;
  /** No two of them have blocked each other. */
  readonly entrants: readonly NewEntrant[];
  /** One of its choices for each option. */
  readonly options: Readonly<Record<string, OptionValue>>;
}

export interface RunningRound<Plan = unknown, Progress = unknown> {
  readonly id: string;
  readonly startsAt: number;
  readonly plan: Plan;
  readonly entrants: readonly Entrant<Progress>[];
  readonly now: number;
  /** Of the site and of this game since the start. Deadlines give that time back. */
  readonly outages: readonly Outage[];
  /** The host has ended the round, or all who are not done are away. Close everything now. */
  readonly isEnding: boolean;
}

export interface Standing {
  readonly seat: number;
  /**
   * From 1, and shared in a tie. Null earns no points: for a seat without a result, and for all while
   * nobody has achieved anything.
   */
  readonly place: number | null;
  /** A few words beside the name, such as "4,200 points" or "Floor 3". */
  readonly text: Texts;
  /** How far the seat has got, from 0 to 1, where a bar can show that. */
  readonly share?: number;
  /** Has nothing left to play. The round finishes when all are done. */
  readonly isDone: boolean;
  /** The seat's present game in the game's own routes. Without one, the player watches. */
  readonly matchId: string | null;
}

/** What watchers see of one match. It goes to every member and the big screen: no secrets. */
export interface LiveBoard {
  readonly seats: readonly number[];
  /** JSON, for the game's `RoundBoard` component. */
  readonly data: unknown;
}

/** How a round stands once `writes` are stored. */
export interface RoundState<Plan = unknown> {
  /** One for each seat. */
  readonly standings: readonly Standing[];
  readonly boards?: readonly LiveBoard[];
  /** The time limit, if the round has one. Pages show it; the game enforces it. */
  readonly endsAt?: number;
  /** The next deadline, at which the members' pages read the party again. */
  readonly wakeAt?: number;
  /** Only if it has changed. */
  readonly plan?: Plan;
  /** Stored in one batch, which only one of several requests gets through. */
  readonly writes?: readonly Statement[];
  /** Runs once that batch is stored. */
  publish?(): unknown;
}

/** All that a game needs to be played in a party. `Plan` is JSON, and names seats, never players. */
export interface RoundHooks<Plan = unknown, Progress = unknown> {
  /** The number of entrants. Members beyond it watch. */
  readonly capacity: { readonly min: number; readonly max: number };
  /** How a round goes and who wins, in a sentence or two. */
  readonly summary: Texts;

  options(caller: Caller): Promise<RoundOption[]>;

  /** Stores nothing itself: the writes go in one batch with the round. */
  start(
    round: NewRound,
    caller: Caller,
  ): Promise<{ readonly plan: Plan; readonly writes?: readonly Statement[] } | Refusal>;

  /**
   * Called by every read of the party while the round runs, often by many at once, and sometimes
   * twice by one. Reads the game's rows, settles their deadlines, and may start further matches.
   * The caller need not be an entrant.
   */
  follow(round: RunningRound<Plan, Progress>, caller: Caller): Promise<RoundState<Plan>>;
}
