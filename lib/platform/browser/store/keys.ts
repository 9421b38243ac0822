// A record's key is `<player id>/<game>/<reset count>/<name>`. An admin's reset raises the count,
// and so voids the game's records. What no reset touches stands under the game `site`.
import type { GameName } from '../../game-names';
import type { Player } from '../../players/contract';

export interface Owner extends Pick<Player, 'id' | 'resets'> {
  /** The guests whose records in this browser pass to the owner. */
  readonly formerly: readonly string[];
}

export type Area = GameName | 'site';

/** For a first visit without a connection. Its records go to the first player to be named. */
export const NOBODY: Owner = { id: 'nobody', resets: {}, formerly: [] };

/** Names that begin with this hold an answer of the server, which can be asked for again. */
export const COPIES = 'copy/';
export const OUTBOX = 'outbox/';
/** A guest's record waits as `<this><name>/<guest id>` if their heir has another of that name. */
export const DISPLACED = 'displaced/';

export function prefixOf({ id, resets }: Pick<Owner, 'id' | 'resets'>, area: Area): string {
  return `${id}/${area}/${area === 'site' ? 0 : (resets[area] ?? 0)}/`;
}

export function parseKey(key: string) {
  const [playerId = '', area, resetCount, ...rest] = key.split('/');
  const name = rest.join('/');
  const prefix = key.slice(0, key.length - name.length);
  return { playerId, area: area as Area, resetCount: Number(resetCount), prefix, name };
}
