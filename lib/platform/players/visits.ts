import { and, eq, gt } from 'drizzle-orm';
import { db } from '@/db/client';
import { sessions } from '@/db/schema/players';
import { SESSION_LIFETIME } from '../retention';
import { HOUR } from '../time';
import type { Session } from './session';

/** Any request counts as a visit, but only one an hour pays for the write. */
export const VISIT_PRECISION = HOUR;

/** Starts a live session's lifetime afresh, which keeps the clean-up from its guest. */
export function noteVisit({ token }: Session) {
  const now = new Date();
  return db()
    .update(sessions)
    .set({ expiresAt: new Date(now.getTime() + SESSION_LIFETIME), updatedAt: now })
    .where(and(eq(sessions.token, token), gt(sessions.expiresAt, now)));
}
