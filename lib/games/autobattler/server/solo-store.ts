import { and, eq, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { type Fill, precompile } from '@/db/precompile';
import { autobattlerGames as games, autobattlerTables as tables } from '@/db/schema/autobattler';
import { seatAt } from '../rules/context';
import type { Difficulty, Game } from '../rules/state';
import { summaryOf } from './results';
import type { Occupant, Saved } from './saved';
import { recordPlacements, recordStart } from './statistics';
import { fromStored, toStored } from './stored-game';

export const selectSoloGame = precompile((value: Fill<'id' | 'playerId'>) =>
  db()
    .select({
      id: games.id,
      playerId: games.playerId,
      version: games.version,
      difficulty: games.difficulty,
      state: games.state,
      updatedAt: games.updatedAt,
      hasAutoplayed: sql<boolean>`(${games.summary} ->> 'autoplayed')::boolean is true`,
    })
    .from(games)
    .where(and(eq(games.id, value('id')), eq(games.playerId, value('playerId')))),
);

interface Heading {
  readonly id: string;
  readonly playerId: string;
  readonly version: number;
  readonly difficulty: Difficulty;
  readonly updatedAt?: number;
}

export function soloGame(heading: Heading, game: Game): Saved {
  const { id, playerId, version, difficulty, updatedAt = 0 } = heading;
  const occupants = game.seats
    .filter(({ person }) => person)
    .map(({ index, placement }) => {
      return {
        seat: index,
        playerId,
        name: null,
        version,
        revision: version,
        placement,
        seenAt: updatedAt,
      };
    });
  return { id, difficulty, game, occupants, table: null };
}

/** Undefined if it is unreadable. */
export function fromSoloRow(row: Heading & { state: unknown; hasAutoplayed: boolean }) {
  const game = fromStored(row.state, row.hasAutoplayed);
  return game && soloGame(row, game);
}

/** Loses the race if a game of this kind has the id. Solo and shared games have the same routes. */
export function requireFreeId(kind: typeof games | typeof tables, id: string): Statement {
  return db().execute(sql`select require_change(1 - ${db().$count(kind, eq(kind.id, id))})`);
}

/** These lose the race if the id is taken. */
export function insertSoloGame(saved: Saved, own: Occupant, playerId: string): Statement[] {
  const { id, difficulty } = saved;
  const columns = changingColumns(saved, own);
  return [
    requireFreeId(tables, id),
    db()
      .insert(games)
      .values({ id, playerId, difficulty, createdAt: columns.updatedAt, ...columns }),
    ...recordStart(saved),
  ];
}

/** These lose the race unless the stored game is still the one that was read. */
export function updateSoloGame(saved: Saved, own: Occupant): Statement[] {
  const isUnchanged = and(eq(games.id, saved.id), eq(games.version, own.revision));
  return [
    guarded(db().update(games).set(changingColumns(saved, own)).where(isUnchanged)),
    ...recordPlacements(saved),
  ];
}

function changingColumns({ game }: Saved, own: Occupant) {
  const seat = seatAt(game, own.seat);
  return {
    version: own.version,
    state: toStored(game),
    summary: summaryOf(game, seat),
    placement: seat.placement,
    updatedAt: Date.now(),
  };
}
