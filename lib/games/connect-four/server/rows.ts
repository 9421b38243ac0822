import type { games } from '@/db/schema/connect-four';
import { boardOf } from '../rules/board';
import type { Match, Seat, SeatRating } from '../rules/match';
import type { Terms } from '../rules/terms';

export type Row = typeof games.$inferSelect;

/** A match with the counters of its row. */
export interface Stored {
  readonly match: Match;
  readonly revision: number;
  readonly version: number;
}

export function fromRow(row: Row): Stored {
  const wins = pairOf(row.firstWins, row.secondWins);
  const match: Match = {
    id: row.id,
    state: row.state,
    board: boardOf({ x: row.width, y: row.height }, row.moves),
    seats: {
      1: toSeat(row.firstPlayerId, row.firstName, row.firstStatus),
      2: toSeat(row.secondPlayerId, row.secondName, row.secondStatus),
    },
    terms: termsOf(row),
    timeLeft: pairOf(row.firstTimeLeft, row.secondTimeLeft),
    lagQuota: { 1: row.firstLagQuota, 2: row.secondLagQuota },
    turnStartedAt: row.turnStartedAt,
    drawOfferBy: row.drawOfferBy,
    drawOfferPly: row.drawOfferPly,
    ratings: pairOf(
      toSeatRating(row.firstRating, row.firstIsProvisional, row.firstRatingChange),
      toSeatRating(row.secondRating, row.secondIsProvisional, row.secondRatingChange),
    ),
    ratedNumber: row.ratedNumber,
    code: row.code,
    absence:
      row.absenceClaimant && row.absenceDeadline
        ? { claimant: row.absenceClaimant, deadline: row.absenceDeadline }
        : null,
    ending: row.endMethod && { method: row.endMethod, winner: row.winner },
    replayCode: row.replayCode,
    rematch: row.rematchStatus &&
      row.rematchBy && { status: row.rematchStatus, by: row.rematchBy, id: row.rematchId },
    previousId: row.previousId,
    earlierScore: wins && { wins, draws: row.draws ?? 0 },
    watchingOffBy: row.watchingOffBy,
    roundId: row.roundId,
    tournamentId: row.tournamentId,
    createdAt: row.createdAt,
    startedAt: row.startedAt,
    endedAt: row.endedAt,
    expiresAt: row.expiresAt,
  };
  return { match, revision: row.revision, version: row.version };
}

export function toRow({ match, revision, version }: Stored): Row {
  const { 1: first, 2: second } = match.seats;
  return {
    id: match.id,
    revision,
    version,
    state: match.state,
    width: match.board.size.x,
    height: match.board.size.y,
    moves: [...match.board.moves],
    firstPlayerId: first?.playerId ?? null,
    firstName: first?.name ?? null,
    firstStatus: first?.status ?? null,
    secondPlayerId: second?.playerId ?? null,
    secondName: second?.name ?? null,
    secondStatus: second?.status ?? null,
    ...contestColumns(match),
    code: match.code,
    absenceClaimant: match.absence?.claimant ?? null,
    absenceDeadline: match.absence?.deadline ?? null,
    endMethod: match.ending?.method ?? null,
    winner: match.ending?.winner ?? null,
    replayCode: match.replayCode,
    rematchStatus: match.rematch?.status ?? null,
    rematchBy: match.rematch?.by ?? null,
    rematchId: match.rematch?.id ?? null,
    previousId: match.previousId,
    firstWins: match.earlierScore?.wins[1] ?? null,
    secondWins: match.earlierScore?.wins[2] ?? null,
    draws: match.earlierScore?.draws ?? null,
    watchingOffBy: match.watchingOffBy,
    roundId: match.roundId,
    tournamentId: match.tournamentId,
    createdAt: match.createdAt,
    startedAt: match.startedAt,
    endedAt: match.endedAt,
    expiresAt: match.expiresAt,
  };
}

function contestColumns({ terms, timeLeft, ratings, ...match }: Match) {
  return {
    isRated: terms.isRated,
    isPublic: terms.isPublic,
    isPaired: terms.isPaired,
    isOpen: terms.isOpen,
    ratedNumber: match.ratedNumber,
    daysPerMove: terms.daysPerMove,
    initialSeconds: terms.timeControl?.initialSeconds ?? null,
    incrementSeconds: terms.timeControl?.incrementSeconds ?? null,
    firstTimeLeft: timeLeft?.[1] ?? null,
    secondTimeLeft: timeLeft?.[2] ?? null,
    firstLagQuota: match.lagQuota[1],
    secondLagQuota: match.lagQuota[2],
    turnStartedAt: match.turnStartedAt,
    drawOfferBy: match.drawOfferBy,
    drawOfferPly: match.drawOfferPly,
    firstRating: ratings?.[1].rating ?? null,
    firstIsProvisional: ratings?.[1].isProvisional ?? null,
    firstRatingChange: ratings?.[1].change ?? null,
    secondRating: ratings?.[2].rating ?? null,
    secondIsProvisional: ratings?.[2].isProvisional ?? null,
    secondRatingChange: ratings?.[2].change ?? null,
  };
}

/** A move changes few columns. Writing all of them would make it markedly slower. */
export function changedColumns(before: Stored, after: Stored): Partial<Row> {
  const old: Record<string, unknown> = toRow(before);
  return Object.fromEntries(
    Object.entries(toRow(after)).filter(([name, value]) => value !== old[name]),
  );
}

function termsOf(row: Row): Terms {
  const { isRated, isPublic, isPaired, isOpen, daysPerMove, initialSeconds, incrementSeconds } =
    row;
  const timeControl =
    initialSeconds === null ? null : { initialSeconds, incrementSeconds: incrementSeconds ?? 0 };
  return { isRated, isPublic, isPaired, isOpen, timeControl, daysPerMove };
}

function pairOf<T>(first: T | null, second: T | null) {
  return first === null || second === null ? null : { 1: first, 2: second };
}

function toSeatRating(
  rating: number | null,
  isProvisional: boolean | null,
  change: number | null,
): SeatRating | null {
  return rating === null ? null : { rating, isProvisional: isProvisional ?? true, change };
}

function toSeat(
  playerId: string | null,
  name: string | null,
  status: Seat['status'] | null,
): Seat | null {
  return name !== null && status ? { playerId, name, status } : null;
}
