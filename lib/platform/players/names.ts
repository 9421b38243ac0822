import { and, eq, isNotNull, isNull, ne } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { players } from '@/db/schema/players';
import { type Refusal, refusals } from '../api/refusal';
import { foldName } from '../typed-text';
import type { Player } from './contract';

/** The name of the account that the site itself keeps. Nobody else can have it. */
export const ADMIN_NAME = 'admin';

export function isBuiltInAdmin({ name, isAdmin }: Pick<Player, 'name' | 'isAdmin'>): boolean {
  return isAdmin && name === ADMIN_NAME;
}

/** For a name that a player types for one game. */
export function posesAsAdmin({ isAdmin }: Player, name: string): boolean {
  return !isAdmin && foldName(name) === ADMIN_NAME;
}

/** Guests may share a name with each other, but not take an account's. */
export async function isNameTaken(name: string, playerId: string): Promise<boolean> {
  const username = foldName(name);
  const isOthers = and(eq(players.username, username), ne(players.id, playerId));
  return username === ADMIN_NAME || (await db().$count(players, isOthers)) > 0;
}

/** An account signs in under the new name from then on. */
export async function planRename(player: Player, name: string): Promise<Statement[] | Refusal> {
  const { id, isGuest } = player;
  if (isBuiltInAdmin(player)) {
    return refusals.built_in_admin;
  }
  if (await isNameTaken(name, id)) {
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
