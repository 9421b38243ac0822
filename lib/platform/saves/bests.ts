import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { bests } from '@/db/schema/progress';
import type { Caller } from '../api/caller';
import type { GameData } from '../game-data';
import type { GameName } from '../game-names';
import { flagNews, isBestOf, raiseBests } from '../progress/award';

export function selectBests(playerId: string, game: GameName) {
  return db().select().from(bests).where(isBestOf(playerId, game));
}

/** Records what the saves show to be better than the `known` bests, with the achievements for it. */
export function planBests(
  caller: Caller,
  { progress }: GameData,
  slot: string,
  saves: readonly unknown[],
  known: readonly { readonly name: string; readonly value: number }[],
): Statement[] {
  const risen = saves
    .flatMap((data) => Object.entries(progress.bestsInSave?.(slot, data) ?? {}))
    .filter(
      ([name, value]) => Math.floor(value) > (known.find((row) => row.name === name)?.value ?? 0),
    )
    .sort(([, one], [, other]) => one - other);
  if (risen.length > 0) {
    flagNews(caller.request);
  }
  return raiseBests(progress, caller.playerId, Object.fromEntries(risen));
}
