import { and, eq, gt, isNull, lt } from 'drizzle-orm';
import { sha256 } from 'hono/utils/crypto';
import { nanoid } from 'nanoid';
import { db } from '@/db/client';
import { commit } from '@/db/commit';
import { receipts } from '@/db/schema/platform';
import { players, sessions } from '@/db/schema/players';
import { implement } from '../api/app';
import { type RateLimit, spend } from '../api/rate-limit';
import { Refusal, refusals } from '../api/refusal';
import type { Visit } from '../api/visit';
import { DAY, MINUTE } from '../time';
import { guestRoutes, type Player } from './contract';
import { inventGuestName } from './guest-names';
import {
  isLiveSession,
  playerFields,
  readSessionCookie,
  SESSION_LIFETIME,
  type Session,
  selectSessionPlayer,
  writeSessionCookie,
} from './session';

/** Room for a whole school to arrive through one address. */
const NEW_GUEST_LIMIT: RateLimit = { name: 'guest', max: 600, windowSeconds: 600 };

/** Repeating the request hands out the guest's cookie, so its key must not work for long. */
const REPEAT_WINDOW = 10 * MINUTE;

const RECEIPT_LIFETIME = 7 * DAY;

interface Identity {
  readonly player: Player;
  readonly session: Session;
}

export const guestEndpoints = implement(guestRoutes, {
  async guest(visit) {
    const session = await readSessionCookie(visit.context);
    const identity = (session && (await welcomeBack(session))) ?? (await createGuest(visit));
    if (identity instanceof Refusal) {
      return identity;
    }
    await writeSessionCookie(visit.context, identity.session);
    return { player: identity.player };
  },
});

/** Renews the session and, while we are at it, drops the player's old receipts. */
async function welcomeBack(session: Session): Promise<Identity | undefined> {
  const now = Date.now();
  const [[player]] = await db().batch([
    selectSessionPlayer(session),
    db()
      .update(sessions)
      .set({ expiresAt: new Date(now + SESSION_LIFETIME), updatedAt: new Date(now) })
      .where(isLiveSession(session)),
    db()
      .delete(receipts)
      .where(
        and(
          eq(receipts.playerId, session.playerId),
          lt(receipts.createdAt, now - RECEIPT_LIFETIME),
        ),
      ),
  ]);
  return player && { player, session };
}

async function createGuest(visit: Visit): Promise<Identity | Refusal> {
  const refusal = await spend([NEW_GUEST_LIMIT, visit.address], visit.log);
  if (refusal) {
    return refusal;
  }

  const player = { id: crypto.randomUUID(), name: inventGuestName(visit.language) };
  const session = { playerId: player.id, token: nanoid(32) };
  // There is no player yet to keep a receipt for, so a repeat collides on the session's id.
  const sessionId = String(await sha256([visit.address, visit.idempotencyKey ?? player.id]));
  const createdAt = new Date();

  const isNew = await commit([
    db()
      .insert(players)
      .values({ ...player, email: `${player.id}@players.invalid`, createdAt }),
    db()
      .insert(sessions)
      .values({
        id: sessionId,
        ...session,
        createdAt,
        expiresAt: new Date(Date.now() + SESSION_LIFETIME),
      }),
  ]);
  if (!isNew) {
    return (await findFreshGuest(sessionId)) ?? refusals.idempotency_key_reused;
  }
  return { player: { ...player, isGuest: true, resetCount: 0 }, session };
}

async function findFreshGuest(sessionId: string): Promise<Identity | undefined> {
  const [found] = await db()
    .select({
      player: playerFields,
      session: { playerId: sessions.playerId, token: sessions.token },
    })
    .from(sessions)
    .innerJoin(players, eq(players.id, sessions.playerId))
    .where(
      and(
        eq(sessions.id, sessionId),
        gt(sessions.createdAt, new Date(Date.now() - REPEAT_WINDOW)),
        isNull(players.username),
      ),
    );
  return found;
}
