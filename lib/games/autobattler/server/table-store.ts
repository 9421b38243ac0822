// An action writes its own seat's row, and adds its difference to the pool. A step of the table
// writes all rows. So actions race only with steps, and never with each other. Every batch takes
// the table's row before any seat's, which rules out deadlocks between them.
import { and, eq, getTableColumns, inArray, type Placeholder, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { type Fill, precompile } from '@/db/precompile';
import {
  autobattlerGames as games,
  autobattlerSeats as seats,
  autobattlerTables as tables,
} from '@/db/schema/autobattler';
import { partyRounds } from '@/db/schema/parties';
import { players } from '@/db/schema/players';
import { outagesSince } from '@/lib/platform/outages/store';
import { isRemovedFrom } from '@/lib/platform/parties/load';
import { memberName } from '@/lib/platform/parties/member-name';
import { isFinished, seatAt } from '../rules/context';
import type { Difficulty, Game } from '../rules/state';
import { summaryOf } from './results';
import { drawIds, type Occupant, type SavedTable } from './saved';
import { requireFreeId } from './solo-store';
import { recordPlacements, recordStart } from './statistics';
import { storeBoards } from './stored-boards';
import {
  FULL_POOL_COLUMN,
  fromTableRows,
  toPoolColumn,
  toSeatState,
  toTableState,
} from './stored-game';

type SeatRow = Occupant & { readonly state: unknown; readonly lastFight: unknown };

/** One statement, so that table and seats are of the same moment. */
function selectTables(viewerId: Placeholder | null) {
  // Whoever is out gets the others' fights to watch, and so does the party, which has no viewer.
  const seesFight = !viewerId
    ? sql`true`
    : sql`exists (select from ${seats} as own
    where own.table_id = tables.id and own.player_id = ${viewerId}
      and (own.seat = seats.seat or own.placement is not null or tables.is_finished))`;
  const name = memberName(sql`(select party_id from ${partyRounds} where id = tables.round_id)`);
  const seatRows = sql<SeatRow[]>`(
    select json_agg(json_build_object(
      'seat', seat, 'playerId', player_id, 'version', version, 'revision', seats.revision,
      'name', (select ${name} from ${players} where players.id = player_id),
      'placement', placement, 'seenAt', extract(epoch from seen_at) * 1000,
      'state', seats.state, 'lastFight', case when ${seesFight} then last_fight end) order by seat)
    from ${seats} where table_id = tables.id)`;
  const since = sql`case when not tables.is_finished then tables.created_at end`;
  return db()
    .select({ ...getTableColumns(tables), seatRows, outages: outagesSince('autobattler', since) })
    .from(tables);
}

/** Whoever was removed from the party gets the table back only once it is finished. */
export const selectOwnTable = precompile((value: Fill<'id' | 'playerId'>) =>
  selectTables(value('playerId')).where(
    sql`tables.id = ${value('id')} and exists (select from ${seats}
      where table_id = tables.id and player_id = ${value('playerId')})
      and (tables.is_finished or not ${isRemovedFrom(tables.roundId, value('playerId'))})`,
  ),
);

/** Without anybody's last fight. */
export function selectTablesById(ids: readonly string[]) {
  return selectTables(null).where(inArray(tables.id, ids));
}

type TableRow = Awaited<ReturnType<typeof selectTablesById>>[number];

/** Undefined if it is unreadable. */
export function fromTableRow(row: TableRow): SavedTable | undefined {
  const { id, difficulty, seatRows, channel, roundId, revision, pool, outages } = row;
  const game = fromTableRows(row, seatRows);
  const table = { channel, roundId, revision, pool, outages };
  return game && { id, difficulty, game, occupants: seatRows, table };
}

/** `people` are in the order of their seats. */
export function newTable(
  game: Game,
  difficulty: Difficulty,
  people: readonly Pick<Occupant, 'playerId' | 'name' | 'seenAt'>[],
  roundId: string | null,
): SavedTable {
  const { id, channel } = drawIds();
  return {
    id,
    difficulty,
    game,
    occupants: people.map((each, seat) => ({
      ...each,
      seat,
      version: 1,
      revision: 0,
      placement: null,
    })),
    table: { channel, roundId, revision: 1, pool: [], outages: [] },
  };
}

/** These lose the race if the id is taken. */
export function insertTable(saved: SavedTable): Statement[] {
  const { id, difficulty, occupants } = saved;
  const { channel, roundId, revision } = saved.table;
  const createdAt = Date.now();
  return [
    requireFreeId(games, id),
    db()
      .insert(tables)
      .values({ id, channel, roundId, difficulty, revision, createdAt, ...tableColumns(saved) }),
    db()
      .insert(seats)
      .values(
        occupants.map((occupant) => {
          const { seat, playerId, seenAt } = occupant;
          const fixed = { tableId: id, seat, playerId, difficulty, seenAt, createdAt };
          return { ...fixed, ...seatColumns(saved, occupant) };
        }),
      ),
    ...recordStart(saved),
  ];
}

/** After a step. These lose the race if anything at the table has changed since it was read. */
export function updateTable(saved: SavedTable): Statement[] {
  const { id, table, occupants } = saved;
  const isUnchanged = and(eq(tables.id, id), eq(tables.revision, table.revision));
  table.revision++;
  return [
    guarded(
      db()
        .update(tables)
        .set({ ...tableColumns(saved), revision: table.revision })
        .where(isUnchanged),
    ),
    ...occupants.map((occupant) =>
      guarded(
        db()
          .update(seats)
          .set(seatColumns(saved, occupant))
          .where(and(isSeat(id, occupant), eq(seats.revision, occupant.revision))),
      ),
    ),
    ...recordPlacements(saved),
    ...storeBoards(saved),
  ];
}

const WHOLE_POOL = sql.raw(`'{${FULL_POOL_COLUMN}}'::smallint[]`);

const changePool = precompile((value: Fill<'id' | 'difference'>) =>
  guarded(sql`
    update ${tables} set pool = array(
      select coalesce(copies, whole) + change
      from unnest(pool, ${value('difference')}::smallint[], ${WHOLE_POOL})
        with ordinality as units (copies, change, whole, position) order by position)
    where id = ${value('id')} and not exists (
      select from unnest(pool, ${value('difference')}::smallint[]) as units (copies, change)
      where copies + change < 0)`),
);

const changeSeat = precompile((value: Fill<'id' | 'seat' | 'revision' | 'version' | 'state'>) =>
  guarded(sql`
    update ${seats}
    set state = ${value('state')}::json, version = ${value('version')}, revision = revision + 1
    where table_id = ${value('id')} and seat = ${value('seat')} and revision = ${value('revision')}`),
);

/**
 * After an action. These lose the race only to a step, to the same player's other request, or to
 * another player who has just drawn the last copy of the same unit.
 */
export function updateSeat({ id, game, table }: SavedTable, own: Occupant): Statement[] {
  const difference = toPoolColumn(game.pool).map(
    (copies, index) => copies - (table.pool[index] ?? FULL_POOL_COLUMN[index] ?? 0),
  );
  const { seat, revision, version } = own;
  const state = JSON.stringify(toSeatState(seatAt(game, seat)));
  return [
    ...(difference.some(Boolean) ? [changePool({ id, difference: `{${difference}}` })] : []),
    changeSeat({ id, seat, revision, version, state }),
  ];
}

export function updateSeenAt(id: string, own: Occupant) {
  return db().update(seats).set({ seenAt: own.seenAt }).where(isSeat(id, own));
}

function isSeat(id: string, { seat }: Occupant) {
  return and(eq(seats.tableId, id), eq(seats.seat, seat));
}

function tableColumns({ game }: SavedTable) {
  return {
    state: toTableState(game),
    pool: toPoolColumn(game.pool),
    isFinished: isFinished(game),
    updatedAt: Date.now(),
  };
}

function seatColumns({ game }: SavedTable, { seat: index, version, revision }: Occupant) {
  const seat = seatAt(game, index);
  return {
    version,
    revision: revision + 1,
    state: toSeatState(seat),
    // A fight that was not read stays as it is.
    lastFight: seat.person?.lastFight ?? undefined,
    summary: summaryOf(game, seat),
    placement: seat.placement,
  };
}
