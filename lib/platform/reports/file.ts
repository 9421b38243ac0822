import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { reports } from '@/db/schema/admin';
import type { RoomKind } from '../game-names';

export interface Report {
  readonly reporterId: string;
  /** Who is reported. */
  readonly playerId: string;
  readonly game?: RoomKind;
  /** Names the thing, such as `chat:17`. A reporter's repeat in the same words is dropped. */
  readonly subject: string;
  /** What the player wrote, as the server has it; never the reporter's word for it. */
  readonly quote: string;
  readonly note?: string;
  /** The page on which an admin can see it. */
  readonly path?: string;
}

/** Puts a report on the dashboard's list. */
export function fileReport({ subject, note = '', ...report }: Report): Statement {
  const key = [report.reporterId, report.playerId, report.game, subject, note].join(' ').trim();
  return db()
    .insert(reports)
    .values({ ...report, key, note, createdAt: Date.now() })
    .onConflictDoNothing();
}
