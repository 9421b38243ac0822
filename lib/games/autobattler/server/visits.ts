// A player's request to a game: it settles what is due, counts as their being there, and may act.

import { and, asc, eq } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { autobattlerSeats as seats, autobattlerTables as tables } from '@/db/schema/autobattler';
import type { Caller } from '@/lib/platform/api/caller';
import { idField } from '@/lib/platform/api/fields';
import { Refusal, refusals } from '@/lib/platform/api/refusal';
import { type Effects, transact } from '@/lib/platform/api/transact';
import { readAfterOutage } from '@/lib/platform/outages/evidence';
import { announceRound } from '@/lib/platform/parties/news';
import { markSeen } from '@/lib/platform/parties/seen';
import { flagNews } from '@/lib/platform/progress/award';
import { DAY, SECOND } from '@/lib/platform/time';
import { IDLE_DAYS } from '../content/ladder';
import { gameRefusals, type State } from '../contract';
import { LAST_ROUND } from '../rules/calendar';
import { isFinished, seatAt } from '../rules/context';
import { DAILY_SEAT } from '../rules/daily';
import { type Action, perform } from '../rules/game';
import { dueAt, isReady, settle } from '../rules/timing';
import { loadDaily, refuseInDaily, updateDaily } from './daily';
import { announceChange, announceStep } from './news';
import {
  attendanceOf,
  isShared,
  type Occupant,
  occupantAt,
  type Saved,
  type SavedTable,
} from './saved';
import { fromSoloRow, selectSoloGame, updateSoloGame } from './solo-store';
import { lendBoards, storeBoards } from './stored-boards';
import { fromTableRow, selectOwnTable, updateSeat, updateSeenAt, updateTable } from './table-store';
import { opponentView, stateOf } from './views';

/** Bounds the work of one read, at about 3 ms a round, or 140 with expert bots. The next one goes on. */
export const ROUNDS_PER_READ = 5;
const TABLES_PER_LIST = 2;
const SEEN_PRECISION = 5 * SECOND;

export interface Order {
  readonly action: Action;
  readonly version?: number;
  readonly round?: number;
  /** Asked once the order is known to be current. */
  pay?(saved: Saved): Promise<Refusal | undefined>;
}

interface Visit {
  readonly saved: Saved;
  readonly own: Occupant;
}

export async function visitGame(
  caller: Caller,
  id: string,
  order?: Order,
): Promise<State | Refusal> {
  const maxRounds = order?.action.action === 'autoplay' ? LAST_ROUND : ROUNDS_PER_READ;
  let visit = await carryOut(caller, id, maxRounds, order);
  // Of two who get ready at the same moment, each has read the other as not ready.
  if (order && !(visit instanceof Refusal) && mayBeLast(visit)) {
    visit = await carryOut(caller, id, maxRounds);
  }
  return visit instanceof Refusal
    ? visit
    : stateOf(visit.saved, visit.own, caller.request.language, Date.now());
}

/** Before a list or the figures are read: brings tables that everyone has left to their end. */
export async function settleOverdue(caller: Caller): Promise<void> {
  const [running] = await caller.read(
    db()
      .select({ id: tables.id })
      .from(seats)
      .innerJoin(tables, eq(tables.id, seats.tableId))
      .where(and(eq(seats.playerId, caller.playerId), eq(tables.isFinished, false)))
      .orderBy(asc(tables.updatedAt))
      .limit(TABLES_PER_LIST),
  );
  for (const { id } of running) {
    await settleUnattended(caller, id, caller.playerId);
  }
}

/** Takes all that is due in a game of this player's, without counting as their being there. */
export function settleUnattended(caller: Caller, id: string, playerId: string) {
  return transact({
    read: () => load(caller, id, playerId),
    decide({ saved, own }, now) {
      if (!isShared(saved)) {
        return { answer: null, writes: forfeitIfIdle(saved, own, now) };
      }
      const hasStepped = settle(saved.game, attendanceOf(saved, now), LAST_ROUND);
      return { answer: null, ...(hasStepped && stepEffects(caller, saved)) };
    },
  });
}

/** Otherwise a solo ranked game that goes badly could be left unfinished for good. */
function forfeitIfIdle(saved: Saved, own: Occupant, now: number): Statement[] | undefined {
  const { game } = saved;
  const isIdle = game.ratings !== null && now > own.seenAt + IDLE_DAYS * DAY;
  if (!isIdle || perform(game, seatAt(game, own.seat), { action: 'resign' })) {
    return undefined;
  }
  own.version++;
  settle(game, attendanceOf(saved, now), LAST_ROUND);
  return updateSoloGame(saved, own);
}

/**
 * Notes the request in `own`, and gives the statement that stores it, if one is needed. Rounds that
 * are still overdue are ones that the player was away for, so it waits for those.
 */
export function noteSeen(saved: SavedTable, own: Occupant, now: number): Statement | undefined {
  const isCurrent = dueAt(saved.game, attendanceOf(saved, now)) > now;
  if (!isCurrent || now < own.seenAt + SEEN_PRECISION) {
    return undefined;
  }
  own.seenAt = now;
  return updateSeenAt(saved.id, own);
}

function mayBeLast({ saved, own }: Visit): boolean {
  const seat = seatAt(saved.game, own.seat);
  return (
    isShared(saved) && (isReady(seat) || seat.person?.claim !== null || seat.person.hasResigned)
  );
}

function carryOut(caller: Caller, id: string, maxRounds: number, order?: Order) {
  return transact<Visit, Visit>({
    read: () => load(caller, id),
    async decide(visit, now) {
      const { saved, own } = visit;
      const fresh = caller.earlier ? undefined : order;
      const { refusal, ...effects } = isShared(saved)
        ? await decideAtTable(caller, saved, own, now, maxRounds, fresh)
        : await decideAlone(caller, saved, own, now, maxRounds, fresh);
      const { finalRound } = seatAt(saved.game, own.seat);
      // In a shared game, another's request may have placed the player in the last round.
      const isFresh =
        isShared(saved) && (isFinished(saved.game) || finalRound === saved.game.round - 1);
      if (finalRound !== null && (own.placement === null || isFresh)) {
        flagNews(caller.request);
      }
      return { answer: refusal ?? visit, ...effects };
    },
  });
}

type Outcome = Effects & { readonly refusal?: Refusal };

async function decideAlone(
  caller: Caller,
  saved: Saved,
  own: Occupant,
  now: number,
  maxRounds: number,
  order?: Order,
): Promise<Outcome> {
  const forfeit = forfeitIfIdle(saved, own, now);
  const refusal = order && (await applyOrder(saved, own, order));
  if (!order || refusal) {
    return { refusal, writes: forfeit };
  }
  const { run, game } = saved;
  const { round } = game;
  settle(game, attendanceOf(saved, now), maxRounds);
  const rating = game.ratings?.[own.seat];
  const hasFought = game.round > round;
  if (rating && hasFought && !isFinished(game)) {
    await lendBoards(game, caller.playerId, rating);
  }
  const update = run ? updateDaily(run, game, order.action) : updateSoloGame(saved, own);
  return { writes: [...update, ...(hasFought ? storeBoards(saved) : []), ...caller.receipt()] };
}

async function decideAtTable(
  caller: Caller,
  saved: SavedTable,
  own: Occupant,
  now: number,
  maxRounds: number,
  order?: Order,
): Promise<Outcome> {
  const hasStepped = settle(saved.game, attendanceOf(saved, now), maxRounds);
  const scoutable = () =>
    JSON.stringify(opponentView(saved, seatAt(saved.game, own.seat), attendanceOf(saved, now)));
  const before = scoutable();
  const { roundId } = saved.table;
  const seen = noteSeen(saved, own, now);
  const refusal = order && (await applyOrder(saved, own, order));
  const hasActed = order !== undefined && !refusal;

  const { writes = [], publish } = hasStepped
    ? stepEffects(caller, saved)
    : {
        writes: hasActed ? updateSeat(saved, own) : [],
        publish: () => scoutable() !== before && announceChange(caller, saved),
      };
  return {
    refusal,
    publish,
    writes: [
      ...writes,
      ...(seen ? [seen] : []),
      ...(seen && roundId ? [markSeen(roundId, caller.playerId)] : []),
      ...(hasActed ? caller.receipt() : []),
    ],
  };
}

function stepEffects(caller: Caller, saved: SavedTable): Effects {
  const { roundId } = saved.table;
  return {
    writes: updateTable(saved),
    publish: () =>
      Promise.all([announceStep(caller, saved), roundId && announceRound(caller, roundId)]),
  };
}

/** After a refusal nothing has changed. */
async function applyOrder(saved: Saved, own: Occupant, order: Order): Promise<Refusal | undefined> {
  const { game } = saved;
  if (order.version !== undefined && order.version !== own.version) {
    return gameRefusals.stale_version;
  }
  if (order.round !== undefined && order.round !== game.round) {
    return gameRefusals.round_over;
  }
  const refusal =
    (saved.run && refuseInDaily(saved.run, order.action)) ??
    (await order.pay?.(saved)) ??
    perform(game, seatAt(game, own.seat), order.action);
  if (refusal) {
    return refusal instanceof Refusal ? refusal : gameRefusals[refusal];
  }
  own.version++;
  return undefined;
}

/** A game in which the caller has no seat is as unknown as one that does not exist. */
function load(caller: Caller, id: string, playerId = caller.playerId): Promise<Visit | Refusal> {
  async function read(): Promise<Visit | Refusal> {
    if (idField.safeParse(id).success) {
      const daily = await loadDaily(caller, id);
      return daily instanceof Refusal
        ? daily
        : { saved: daily, own: occupantAt(daily, DAILY_SEAT) };
    }
    const [[solo], [table]] = await caller.read(
      selectSoloGame({ id, playerId }),
      selectOwnTable({ id, playerId }),
    );
    const saved = solo ? fromSoloRow(solo) : table && fromTableRow(table);
    const own = saved?.occupants.find((occupant) => occupant.playerId === playerId);
    if (saved && own) {
      return { saved, own };
    }
    return solo || table ? gameRefusals.unreadable_game : refusals.not_found;
  }
  return readAfterOutage(read, passedDeadlineOf, caller.request.log);
}

/** An outage matters only once a deadline has passed, which spares other requests a call to KV. */
function passedDeadlineOf(visit: Visit | Refusal): number | undefined {
  if (visit instanceof Refusal || !isShared(visit.saved)) {
    return undefined;
  }
  const now = Date.now();
  const time = dueAt(visit.saved.game, attendanceOf(visit.saved, now));
  return time <= now ? time : undefined;
}
