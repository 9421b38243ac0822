import { and, desc, eq, isNotNull, sql } from 'drizzle-orm';
import { sha256 } from 'hono/utils/crypto';
import { db } from '@/db/client';
import { saves } from '@/db/schema/platform';
import type { Caller } from '../api/caller';
import { refusals } from '../api/refusal';
import { writeOnce } from '../api/write-once';
import type { GameName } from '../game-names';
import type { Gains } from './gains';
import { type Place, rewrite, selectSave } from './rows';

// Of two saves that clash, one is played on and the other waits in a slot named after it.

const SUFFIX = /\.(clash(-\d+)?|guest-[0-9a-f]{8})$/;
/** Leaves room for either suffix within a slot's 64 characters. */
const MAX_STEM_LENGTH = 47;
const MAX_LISTED = 100;

/** Where a guest's save waits if the account has one in the same slot. */
export async function guestPlace({ game, slot }: Place, guestId: string): Promise<Place> {
  const mark = String(await sha256([guestId, slot])).slice(0, 8);
  return { game, slot: `${stemOf(slot)}.guest-${mark}` };
}

export function selectSetAside(playerId: string) {
  const { game, slot, revision, updatedAt } = saves;
  return db()
    .select({ game: sql<GameName>`${game}`, slot, revision, updatedAt })
    .from(saves)
    .where(
      and(eq(saves.playerId, playerId), isNotNull(saves.data), sql`${slot} ~ ${SUFFIX.source}`),
    )
    .orderBy(desc(updatedAt))
    .limit(MAX_LISTED);
}

/** Puts a waiting save into play, and sets aside the one that it displaces. Gains stay as they are. */
export function swapIn(caller: Caller, place: Place, gains: Gains | undefined) {
  const { playerId } = caller;
  const home = { ...place, slot: place.slot.replace(SUFFIX, '') };
  return writeOnce(caller, async () => {
    const [[waiting], [played]] = await caller.read(
      selectSave(playerId, place),
      selectSave(playerId, home),
    );
    if (!waiting?.data || !SUFFIX.test(place.slot) || !home.slot) {
      return refusals.not_found;
    }
    const emptied = rewrite(playerId, place, waiting.revision, null);
    if (!played?.data) {
      return [emptied, rewrite(playerId, home, played?.revision ?? 0, waiting.data)];
    }
    const blended =
      gains?.slot === home.slot ? gains.withRunOf(played.data, waiting.data) : undefined;
    const aside = { ...home, slot: `${stemOf(home.slot)}.clash-${played.revision}` };
    return [
      emptied,
      rewrite(playerId, aside, 0, played.data),
      rewrite(playerId, home, played.revision, blended ?? waiting.data),
    ];
  });
}

function stemOf(slot: string): string {
  return [...slot].slice(0, MAX_STEM_LENGTH).join('');
}
