import { and, desc, eq, gt, isNull, or } from 'drizzle-orm';
import { sha256 } from 'hono/utils/crypto';
import { nanoid } from 'nanoid';
import { db } from '@/db/client';
import { isLostRace } from '@/db/commit';
import { stances } from '@/db/schema/friends';
import { formerGuests, players, sessions } from '@/db/schema/players';
import { achievements } from '@/db/schema/progress';
import { implement } from '../api/app';
import { idField } from '../api/fields';
import { type RateLimit, spend } from '../api/rate-limit';
import { Refusal, refusals } from '../api/refusal';
import type { RequestContext } from '../api/request-context';
import { selectClosedGames } from '../closed-games';
import { selectPresentParty } from '../parties/seen';
import { flagNews } from '../progress/award';
import { SESSION_LIFETIME } from '../retention';
import { MINUTE } from '../time';
import { type Arrival, guestRoutes, type Player } from './contract';
import { rememberDevice } from './devices';
import { inventGuestName } from './guest-names';
import {
  playerObject,
  readSessionCookie,
  type Session,
  selectSessionPlayer,
  writeSessionCookie,
} from './session';
import { noteVisit } from './visits';
import { endWaiting, readWaitingGuest } from './waiting-guest';

/** Room for a whole school to arrive through one address. */
const NEW_GUEST_LIMIT: RateLimit = { name: 'guest', max: 600, windowSeconds: 600 };

/** Repeating the request hands out the guest's cookie, so its key must not work for long. */
const REPEAT_WINDOW = 10 * MINUTE;

/** A browser hands over what these left in it. Older ones have long done so. */
const FORMER_GUESTS_NAMED = 20;

interface Identity extends Omit<Arrival, 'mayInherit'> {
  readonly hasNews?: boolean;
  readonly session: Session;
}

export const guestEndpoints = implement(guestRoutes, {
  async guest(request, { body }) {
    const session = await readSessionCookie(request.context);
    const known = session && (await welcomeBack(session));
    const waiting = known ? undefined : await readWaitingGuest(request.context);
    const identity =
      known ?? (waiting && (await welcomeBack(waiting))) ?? (await createGuest(request));
    if (identity instanceof Refusal) {
      return identity;
    }
    const { session: opened, hasNews, ...arrival } = identity;
    await writeSessionCookie(request.context, opened);
    if (waiting) {
      endWaiting(request.context);
    }
    if (!arrival.player.isGuest) {
      await rememberDevice(request.context, opened.playerId);
    }
    if (hasNews) {
      flagNews(request);
    }
    return { ...arrival, mayInherit: await mayInherit(arrival.player, body.lastGuestId) };
  },
});

/** A browser that lost the answer to a sign-in does not know that its guest was merged. */
async function mayInherit({ id, isGuest }: Player, lastGuestId: string | undefined) {
  const other = idField.safeParse(lastGuestId).data;
  return (
    isGuest &&
    other !== undefined &&
    other !== id &&
    (await db().$count(formerGuests, eq(formerGuests.id, other))) === 0
  );
}

/** Renews the session, and reads what every page needs to know. */
async function welcomeBack(session: Session): Promise<Identity | undefined> {
  const { playerId } = session;
  const [, [found], closed, unseen, likes, merged, [party]] = await db().batch([
    // First, so that a guest whom the clean-up is removing at this moment is not found.
    noteVisit(session),
    selectSessionPlayer(session),
    selectClosedGames(),
    db()
      .select({ name: achievements.name })
      .from(achievements)
      .where(and(eq(achievements.playerId, playerId), eq(achievements.isSeen, false)))
      .limit(1),
    db()
      .select({ stance: stances.stance })
      .from(stances)
      .where(
        and(
          or(eq(stances.fromId, playerId), eq(stances.toId, playerId)),
          eq(stances.stance, 'likes'),
        ),
      )
      .limit(1),
    db()
      .select({ id: formerGuests.id })
      .from(formerGuests)
      .where(eq(formerGuests.playerId, playerId))
      .orderBy(desc(formerGuests.mergedAt))
      .limit(FORMER_GUESTS_NAMED),
    selectPresentParty(playerId),
  ]);
  const [hasNews, hasFriends] = [unseen.length > 0, likes.length > 0];
  const guests = merged.map(({ id }) => id);
  return (
    found && {
      ...found,
      session,
      closedGames: closed,
      hasNews,
      hasFriends,
      partyId: party?.id ?? null,
      formerGuests: guests,
    }
  );
}

async function createGuest(request: RequestContext): Promise<Identity | Refusal> {
  const refusal = await spend([NEW_GUEST_LIMIT, request.address], request.log);
  if (refusal) {
    return refusal;
  }

  const player = { id: crypto.randomUUID(), name: inventGuestName(request.language) };
  const session = { playerId: player.id, token: nanoid(32) };
  // There is no player yet to keep a receipt for, so a repeat collides on the session's id.
  const sessionId = String(await sha256([request.address, request.idempotencyKey ?? player.id]));
  const createdAt = new Date();

  const reads = () => [selectFreshGuest(sessionId), selectClosedGames()] as const;
  const creating = db().batch([
    db()
      .insert(players)
      .values({ ...player, email: `${player.id}@players.invalid`, createdAt }),
    db()
      .insert(sessions)
      .values({
        id: sessionId,
        ...session,
        createdAt,
        updatedAt: createdAt,
        expiresAt: new Date(Date.now() + SESSION_LIFETIME),
      }),
    ...reads(),
  ]);
  const [[guest], closed] = await creating.then(
    ([, , ...results]) => results,
    (error: unknown) => (isLostRace(error) ? db().batch(reads()) : Promise.reject(error)),
  );
  return guest
    ? { ...guest, closedGames: closed, hasFriends: false, partyId: null, formerGuests: [] }
    : refusals.idempotency_key_reused;
}

function selectFreshGuest(sessionId: string) {
  return db()
    .select({
      player: playerObject(),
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
}
