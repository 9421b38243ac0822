import { and, eq, gt, inArray, isNotNull, isNull, ne, type SQL, sql } from 'drizzle-orm';
import { sha256 } from 'hono/utils/crypto';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { heldNames, players } from '@/db/schema/players';
import { type Refusal, refusals } from '../api/refusal';
import { requiredSetting } from '../settings';
import { cleanName, foldName, MAX_NAME_LENGTH } from '../typed-text';
import { ADMIN_NAME, isBuiltInAdmin } from './admin-name';
import type { Player } from './contract';
import { lookAlikePattern, withLatinLookAlikes } from './look-alikes';

/** For a name that a player types for one game. */
export function posesAsAdmin({ isAdmin }: Player, name: string): boolean {
  return !isAdmin && looksLikeAdmin(name);
}

function looksLikeAdmin(name: string): boolean {
  return new RegExp(lookAlikePattern(name)).test(ADMIN_NAME);
}

/** For a name under which others see a player in one game. Their own account's is always theirs. */
export async function posesAsAccount(playerId: string, name: string): Promise<boolean> {
  const isOwn = and(eq(players.id, playerId), eq(players.username, foldName(name)));
  // By the index, since games ask this far more often than names change.
  const isAlike = inArray(players.username, [name, withLatinLookAlikes(name)].map(foldName));
  return (await isOthers(playerId, name, isAlike)) && (await db().$count(players, isOwn)) === 0;
}

/** Guests may share a name with each other, but not take an account's, or one that looks like it. */
export async function isNameTaken(name: string, player: Player): Promise<boolean> {
  // Two stored accounts may look alike, and each keeps its name.
  if (!player.isGuest && foldName(name) === foldName(player.name)) {
    return false;
  }
  const isAlike = sql`${players.username} ~ ${lookAlikePattern(name)}`;
  return looksLikeAdmin(name) || isOthers(player.id, name, isAlike);
}

async function isOthers(playerId: string, name: string, isAlike: SQL): Promise<boolean> {
  const digests = await Promise.all([name, withLatinLookAlikes(name)].map(digestOf));
  const isHeld = and(inArray(heldNames.digest, digests), gt(heldNames.until, Date.now()));
  const [others, held] = await db().batch([
    db()
      .select({ id: players.id })
      .from(players)
      .where(and(isAlike, ne(players.id, playerId))),
    db().select().from(heldNames).where(isHeld),
  ]);
  return others.length + held.length > 0;
}

export interface YieldedName {
  readonly name: string;
  /** They rename the player too, if that is a guest who goes by the old name. */
  readonly writes: readonly Statement[];
}

/** A name that an account has taken since the player chose it gets four digits added. */
export async function yieldName(playerId: string, chosen: string): Promise<YieldedName> {
  if (!(await posesAsAccount(playerId, chosen))) {
    return { name: chosen, writes: [] };
  }
  const ending = ` ${1000 + Math.floor(Math.random() * 9000)}`;
  const name = cleanName([...chosen].slice(0, MAX_NAME_LENGTH - ending.length).join('') + ending);
  const isGuest = and(eq(players.id, playerId), isNull(players.username), eq(players.name, chosen));
  return { name, writes: [db().update(players).set({ name }).where(isGuest)] };
}

export async function planYieldingName(player: Player): Promise<readonly Statement[]> {
  return player.isGuest ? (await yieldName(player.id, player.name)).writes : [];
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
        .set({
          name,
          hasChosenName: true,
          username: isGuest ? null : foldName(name),
          updatedAt: new Date(),
        })
        .where(and(eq(players.id, id), (isGuest ? isNull : isNotNull)(players.username))),
    ),
  ];
}
