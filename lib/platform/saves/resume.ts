import { sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { saves } from '@/db/schema/platform';
import type { ResumeQuery } from '../game-hooks';
import { openEnvelope, type SaveFormat } from './envelope';
import { isSlot } from './rows';

/** For a game's `findResumable`: the page that continues a save, if `hrefFor` names one. */
export function selectResumableSave<State>(
  playerId: string,
  format: SaveFormat<State>,
  hrefFor: (state: State) => string | null,
): ResumeQuery {
  const href = sql`${saves.data}`.mapWith((data: string) => {
    const save = openEnvelope(format, JSON.parse(data));
    return save ? hrefFor(save.state) : null;
  });
  return db().select({ href, rank: saves.updatedAt }).from(saves).where(isSlot(playerId, format));
}
