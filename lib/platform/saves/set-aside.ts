// Of two runs that clash, one is played on and the other waits in a slot named after it.
import { and, desc, inArray, sql } from 'drizzle-orm';
import { sha256 } from 'hono/utils/crypto';
import { nanoid } from 'nanoid';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { saves } from '@/db/schema/platform';
import type { Caller } from '../api/caller';
import { refusals } from '../api/refusal';
import { writeOnce } from '../api/write-once';
import type { GameData } from '../game-data';
import { RUNS_SET_ASIDE } from '../retention';
import { envelopeOf, isFromLaterVersion, type Save, type SaveFormat } from './envelope';
import { restoreRun } from './reconcile';
import { emptied, isLiveSave, openRow, overwrite, type Place, rewrite, selectSave } from './rows';

const CLASH_SUFFIX = /\.clash(-[0-9a-f]+)?$/;
export const SUFFIX = /\.(clash(-[0-9a-f]+)?|guest-[0-9a-f]{8})$/;
/** Leaves room for any suffix within a slot's 64 characters. */
const MAX_STEM_LENGTH = 45;

export function placeBeside({ game, slot }: Place, suffix: string): Place {
  return { game, slot: `${[...slot].slice(0, MAX_STEM_LENGTH).join('')}.${suffix}` };
}

export function clashPlace(place: Place, mark: string): Place {
  return placeBeside(place, `clash-${mark}`);
}

/** Where a guest's save waits if the account has one in the same slot. */
export async function guestPlace(place: Place, guestId: string): Promise<Place> {
  return placeBeside(place, `guest-${String(await sha256([guestId, place.slot])).slice(0, 8)}`);
}

/** Sets a run aside under the `mark`, and lets the game's oldest go. */
export function keepLoser<State>(
  playerId: string,
  format: SaveFormat<State>,
  loser: Save<State>,
  mark: string,
): Statement[] {
  const text = JSON.stringify(envelopeOf(format, loser));
  const isLoser = and(
    isLiveSave(playerId, format.game),
    sql`${saves.slot} ~ ${CLASH_SUFFIX.source}`,
  );
  const oldest = db()
    .select({ slot: saves.slot })
    .from(saves)
    .where(isLoser)
    .orderBy(desc(saves.updatedAt))
    .offset(RUNS_SET_ASIDE);
  return [
    overwrite(playerId, clashPlace(format, mark), text),
    db()
      .update(saves)
      .set(emptied())
      .where(and(isLoser, inArray(saves.slot, oldest))),
  ];
}

/** Puts a waiting run into play, and sets aside the one that it displaces. Gains stay as they are. */
export function swapIn(caller: Caller, place: Place, game: GameData | undefined) {
  const { playerId } = caller;
  const home = { ...place, slot: place.slot.replace(SUFFIX, '') };
  const format = game?.formatOf?.(home.slot);
  return writeOnce(caller, async () => {
    const [[waitingRow], [playedRow]] = await caller.read(
      selectSave(playerId, place),
      selectSave(playerId, home),
    );
    if (!waitingRow?.data || !SUFFIX.test(place.slot) || !home.slot) {
      return refusals.not_found;
    }
    const texts = [waitingRow.data, playedRow?.data ?? 'null'];
    if (format && texts.some((text) => isFromLaterVersion(format, JSON.parse(text)))) {
      return refusals.newer_save;
    }
    const take = rewrite(playerId, place, waitingRow.revision, null);
    const put = (data: string) => rewrite(playerId, home, playedRow?.revision ?? 0, data);
    if (!playedRow?.data) {
      return [take, put(waitingRow.data)];
    }

    const mark = String(playedRow.revision);
    const [waiting, played] = [openRow(format, waitingRow), openRow(format, playedRow)];
    if (!format || !waiting || !played) {
      const aside = overwrite(playerId, clashPlace(home, mark), playedRow.data);
      return [take, aside, put(waitingRow.data)];
    }
    const states = { waiting: waiting.state, played: played.state };
    const state = restoreRun(format, states, !place.slot.endsWith('.clash'));
    return [
      take,
      ...(format.runOf(played.state) ? keepLoser(playerId, format, played, mark) : []),
      put(JSON.stringify(envelopeOf(format, { savedAt: Date.now(), writer: nanoid(), state }))),
    ];
  });
}
