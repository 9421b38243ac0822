import { and, desc, eq, lt, or } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { autobattlerGames as games } from '@/db/schema/autobattler';
import type { Caller } from '@/lib/platform/api/caller';
import { type Refusal, refusals } from '@/lib/platform/api/refusal';
import { recordEvents } from '@/lib/platform/events/record';
import { awardAchievements, flagNews } from '@/lib/platform/progress/award';
import { type GameList, gameRefusals } from '../contract';
import { summarySchema } from '../fields';
import { autobattlerProgress, IS_AUTOPLAYED } from './achievements';
import { fromStored, toStored } from './stored-game';
import { type Saved, summaryOf } from './views';

const GAMES_PER_PAGE = 10;

/** Another player's game is as unknown as one that does not exist. */
export async function loadGame(caller: Caller, id: string): Promise<Saved | Refusal> {
  const [[row]] = await caller.read(
    db()
      .select({
        version: games.version,
        difficulty: games.difficulty,
        state: games.state,
        isAutoplayed: IS_AUTOPLAYED,
      })
      .from(games)
      .where(and(eq(games.id, id), eq(games.playerId, caller.playerId))),
  );
  if (!row) {
    return refusals.not_found;
  }
  const { state, ...columns } = row;
  const game = fromStored(state);
  return game ? { id, ...columns, game } : gameRefusals.unreadable_game;
}

/** These lose the race if the id is taken or a repeat of the request came first. */
export function insertGame(caller: Caller, saved: Saved): Statement[] {
  const { playerId } = caller;
  const { id, difficulty } = saved;
  const columns = changingColumns(saved);
  const started = {
    playerId,
    id: `${id}:started`,
    game: 'autobattler',
    subject: difficulty,
    kind: 'started',
  } as const;
  return [
    db()
      .insert(games)
      .values({ id, playerId, difficulty, createdAt: columns.updatedAt, ...columns }),
    ...recordEvents([started], 'server'),
    ...caller.receipt(id),
  ];
}

/** These lose the race unless the stored game is still the version before this one. */
export function updateGame(caller: Caller, saved: Saved): Statement[] {
  const isUnchanged = and(eq(games.id, saved.id), eq(games.version, saved.version - 1));
  return [
    guarded(db().update(games).set(changingColumns(saved)).where(isUnchanged)),
    ...recordFinish(caller, saved),
    ...caller.receipt(),
  ];
}

/** A cursor is the time and id of the last game on the page before. */
export async function listGames(caller: Caller, cursor: string | undefined): Promise<GameList> {
  const [time, id = ''] = cursor?.split('-') ?? [];
  const isOlder = time
    ? or(
        lt(games.createdAt, Number(time)),
        and(eq(games.createdAt, Number(time)), lt(games.id, id)),
      )
    : undefined;
  const [rows] = await caller.read(
    db()
      .select({
        game_id: games.id,
        difficulty: games.difficulty,
        placement: games.placement,
        created_at: games.createdAt,
        summary: games.summary,
      })
      .from(games)
      .where(and(eq(games.playerId, caller.playerId), isOlder))
      .orderBy(desc(games.createdAt), desc(games.id))
      .limit(GAMES_PER_PAGE + 1),
  );
  const last = rows.length > GAMES_PER_PAGE ? rows[GAMES_PER_PAGE - 1] : undefined;
  return {
    games: rows.slice(0, GAMES_PER_PAGE).flatMap(({ summary, ...row }) => {
      const { data } = summarySchema.safeParse(summary);
      return data ? [{ ...row, ...data }] : [];
    }),
    cursor: last ? `${last.created_at}-${last.game_id}` : null,
  };
}

function changingColumns(saved: Saved) {
  const { version, game } = saved;
  return {
    version,
    state: toStored(game),
    summary: summaryOf(saved),
    placement: game.seats[0].placement,
    updatedAt: Date.now(),
  };
}

function recordFinish({ playerId, request }: Caller, { id, difficulty, game }: Saved): Statement[] {
  const { placement } = game.seats[0];
  if (placement === null) {
    return [];
  }
  const outcome = placement === 1 ? 'won' : 'lost';
  const event = { playerId, id: `${id}:finished`, game: 'autobattler', kind: 'finished' } as const;
  flagNews(request);
  return [
    ...recordEvents([{ ...event, subject: difficulty, outcome }], 'server'),
    awardAchievements(autobattlerProgress, playerId),
  ];
}
