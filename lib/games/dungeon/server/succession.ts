import { and, inArray, isNotNull, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { rooms } from '@/db/schema/dungeon';
import { saves } from '@/db/schema/platform';
import { envelopeOf, openEnvelope } from '@/lib/platform/saves/envelope';
import { type CoopSave, coopSaveFormat, GUEST, HOST } from '../coop/coop-save';
import { setAway } from '../rules/team';
import { openWorld } from '../rules/world';
import { isRunOfRoom } from './rooms';

/** Makes the partner the host of each room of these players, with the run and their own hero. */
export async function passOnRooms(hostIds: readonly string[]): Promise<Statement[]> {
  const isShared = and(inArray(rooms.hostId, hostIds), isNotNull(rooms.guestId));
  const runs = await db()
    .select({ id: rooms.id, heirId: rooms.guestId, data: saves.data })
    .from(rooms)
    .innerJoin(saves, isRunOfRoom)
    .where(isShared);

  const copies = runs.flatMap(({ id, heirId, data }) => {
    const format = coopSaveFormat(id);
    const coopSave = data && openEnvelope(format, JSON.parse(data))?.state;
    const state = coopSave && withoutHost(coopSave);
    if (!state || !heirId) {
      return [];
    }
    const { game, slot } = format;
    const savedAt = Date.now();
    const copy = JSON.stringify(envelopeOf(format, { savedAt, writer: 'server', state }));
    const row = { playerId: heirId, game, slot, revision: 1, basedOn: 0, updatedAt: savedAt };
    return db()
      .insert(saves)
      .values({ ...row, data: copy })
      .onConflictDoNothing();
  });
  return [
    ...copies,
    db()
      .update(rooms)
      .set({ hostId: sql`${rooms.guestId}`, guestId: null })
      .where(isShared),
  ];
}

/** Undefined if the partner never entered the run. */
function withoutHost({ run, bases }: CoopSave): CoopSave | undefined {
  const [host, heir, base] = [run.heroes[HOST], run.heroes[GUEST], bases[GUEST]];
  if (!host || !heir || !base) {
    return undefined;
  }
  const world = openWorld(run);
  setAway(world, heir, false);
  setAway(world, host, true);
  const monsters = run.floor.monsters.map((monster) => ({ ...monster, target: HOST }));
  const floor = { ...run.floor, monsters, heroBullets: [] };
  return { run: { ...run, heroes: [heir], floor }, bases: [base] };
}
