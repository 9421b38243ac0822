import type { SQL } from 'drizzle-orm';
import type { Statement } from '@/db/commit';
import type { Listing } from '@/db/listing';
import type { Merger } from '@/db/move-rows';
import type { Outcome } from '@/lib/engine/outcome';
import type { GameName } from './game-names';
import type { Language, Texts } from './language';
import type { Progress } from './progress/definitions';
import type { SaveFormat } from './saves/envelope';

export interface Campaign {
  readonly id: string;
  readonly name: string;
  /** In order. `subject` is what the play events call the level. */
  readonly levels: readonly { readonly subject: string; readonly name: string }[];
}

/** A result that others see in a ranking. */
export interface Score {
  readonly id: string;
  readonly name: string;
  readonly value: number;
  /** Set for a run, which can be watched. */
  readonly replayId?: string;
}

export interface DescribedFormat<State> extends SaveFormat<State> {
  /** One line by which a player can tell this run from another. */
  describe(state: State, language: Language): string;
}

/** Rows by the name under which they are exported. Several listings make one list. */
export type Export = Readonly<Record<string, Listing | readonly Listing[]>>;

/**
 * What accounts, the profile and the dashboard need from a game. The statements of all games run
 * as one batch. Saves, events, achievements and bests are the platform's own business.
 */
export interface GameData {
  readonly name: GameName;
  readonly title: Texts;
  readonly progress: Progress;
  /** Undefined for a slot that the game's own pages do not use. */
  formatOf?(slot: string): DescribedFormat<unknown> | undefined;

  /** Gives the guest's rows to the account. What is left goes when the guest's row is deleted. */
  merge(merger: Merger): Statement[];
  /** After a guest's own row has become an account. */
  signUp?(playerId: string): Statement[];
  /** No secrets, nor others' ids. */
  export(playerId: string): Export;
  /** What deleting the player's row leaves behind, such as their name in an opponent's game. */
  erase?(playerId: string): Statement[];
  /** Before the clean-up removes these guests: what they shared with others stays, without a name. */
  keepShared?(playerIds: readonly string[]): Promise<Statement[]>;
  /** When an admin renames the player: the copies of a name that others still see. */
  rename?(playerId: string, name: string): Statement[];
  reset(playerId: string): Statement[];

  /** The words for the game's dailies and other runs. */
  readonly runs: {
    /** A few words that give nothing away, such as "2 mistakes · 1:40". */
    describe(outcome: Outcome, language: Language): string;
    /** For the courses that are no dailies. */
    nameOf?(course: string, language: Language): string;
  };
  readonly campaigns?: {
    list(language: Language): Promise<Campaign[]>;
    /** Called only with an id from the list. */
    reset?(playerId: string, campaignId: string): Statement[];
  };
  readonly scores?: {
    list(playerId: string, language: Language): Promise<Score[]>;
    /** Called only with an id from the list. */
    remove(playerId: string, scoreId: string): Statement[];
  };
  /** The daily clean-up. Nothing may depend on its having run. */
  cleanUp?(now: number): Statement[];
  /** A query for the number of games on the server that were played after this time. */
  countLive?(since: number): SQL;
}

export function dataOf(games: readonly GameData[], name: string): GameData | undefined {
  return games.find((game) => game.name === name);
}
