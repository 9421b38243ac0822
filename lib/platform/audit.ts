import { and, eq, inArray } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { auditEntries } from '@/db/schema/admin';
import type { Caller } from './api/caller';
import type { Texts } from './language';

export interface AuditEntry {
  /** Such as `player.ban`. */
  readonly action: string;
  /** What was done. It names no player, since it outlives them; but see `RENAME_ACTION`. */
  readonly summary: Texts;
  /** Whom it concerned. */
  readonly playerId?: string;
}

/** Every change that an admin makes is committed together with one of these. */
export function audit(caller: Caller, entry: AuditEntry): Statement {
  return db()
    .insert(auditEntries)
    .values({ ...entry, adminId: caller.playerId, createdAt: Date.now() });
}

/** The one action whose summary has names, until its player is deleted. */
export const RENAME_ACTION = 'player.rename';

export function dropNamesFromAudit(playerIds: readonly string[]): Statement {
  return db()
    .update(auditEntries)
    .set({ summary: { en: 'Changed the name', de: 'Namen geändert' } })
    .where(and(inArray(auditEntries.playerId, playerIds), eq(auditEntries.action, RENAME_ACTION)));
}
