import { and, eq, gt, isNotNull, isNull, ne } from 'drizzle-orm';
import { sha256 } from 'hono/utils/crypto';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { heldNames, players } from '@/db/schema/players';
import { type Refusal, refusals } from '../api/refusal';
import { requiredSetting } from '../settings';
import { cleanName, foldName, MAX_NAME_LENGTH } from '../typed-text';
import { ADMIN_NAME, isBuiltInAdmin } from './admin-name';
import type { Player } from './contract';

/** For a name that a player types for one game. */
export function posesAsAdmin({ isAdmin }: Player, name: string): boolean {
  return !isAdmin && foldName(name) === ADMIN_NAME;
}

/** For a name under which others see a player in one game. */
export async function posesAsAccount({ id }: Player, name: string): Promise<boolean> {
  const username = foldName(name);
  const isHeld = and(eq(heldNames.digest, await digestOf(name)), gt(heldNames.until, Date.now()));
  const [others, held] = await db().batch([
    db()
      .select({ id: players.id })
      .from(players)
      .where(and(eq(players.username, username), ne(players.id, id))),
    db().select().from(heldNames).where(isHeld),
  ]);
  return others.length + held.length > 0;
}

/** Guests may share a name with each other, but not take an account's. */
export async function isNameTaken(name: string, player: Player): Promise<boolean> {
  return foldName(name) === ADMIN_NAME || posesAsAccount(player, name);
}

/** For a guest whose name an account has taken since: it gets four digits added. */
export async function planYieldingName(player: Player): Promise<Statement[]> {
  if (!player.isGuest || !(await posesAsAccount(player, player.name))) {
    return [];
  }
  const ending = ` ${1000 + Math.floor(Math.random() * 9000)}`;
  const name = cleanName(
    [...player.name].slice(0, MAX_NAME_LENGTH - ending.length).join('') + ending,
  );
  return [
    db()
      .update(players)
      .set({ name })
      .where(and(eq(players.id, player.id), isNull(players.username))),
  ];
}

/** Keeps a deleted account's name from others until this time, without storing it. */
export async function holdName(name: string, until: number): Promise<Statement[]> {
  return [
    db()
      .insert(heldNames)
      .values({ digest: await digestOf(name), until })
      .onConflictDoUpdate({ target: heldNames.digest, set: { until } }),
  ];
}

async function digestOf(name: string): Promise<string> {
  return String(await sha256(`${requiredSetting('AUTH_SECRET')} ${foldName(name)}`));
}

/** An account signs in under the new name from then on. */
export async function planRename(player: Player, name: string): Promise<Statement[] | Refusal> {
  const { id, isGuest } = player;
  if (isBuiltInAdmin(player)) {
    return refusals.built_in_admin;
  }
  if (await isNameTaken(name, player)) {
    return refusals.name_taken;
  }
  return [
    guarded(
      db()
        .update(players)
        .set({ name, username: isGuest ? null : foldName(name), updatedAt: new Date() })
        .where(and(eq(players.id, id), (isGuest ? isNull : isNotNull)(players.username))),
    ),
  ];
}
