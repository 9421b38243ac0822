import { dayOf } from '@/lib/platform/time';
import type { Game, GameSummary, PublicGame } from '../contract';
import { otherTag, type Tag, turnOf } from '../rules/board';
import { flagTime, isInterrupted, moveDeadline } from '../rules/clocks';
import { type Match, tagOf } from '../rules/match';
import { isOverLimit, usesUpRatedGames } from '../rules/rated';
import { scoreOf } from '../rules/rematch';
import type { Terms } from '../rules/terms';
import type { Stored } from './rows';

const TAGS: readonly Tag[] = [1, 2];

/** What leaves the server of a game: no player ids, no join code, and no way into a private past. */
export function publicView(
  { match, version }: Pick<Stored, 'match' | 'version'>,
  now: number,
): PublicGame {
  const { board, terms, timeLeft, ratings, absence, ending, rematch } = match;
  const players = TAGS.flatMap((playerTag) => {
    const seat = match.seats[playerTag];
    return seat && seat.status !== 'reserved' ? [{ name: seat.name, playerTag }] : [];
  });

  const score = match.earlierScore && scoreOf(match);

  return {
    id: match.id,
    players,
    state: match.state,
    fieldSize: board.size,
    currentField: board.rows.map((row) => [...row]),
    moves: [...board.moves],
    currentTurn: turnOf(board),
    ply: board.moves.length,
    version,
    serverTime: now,
    ...termsView(terms),
    open: terms.isOpen,
    overLimit: isOverLimit(match),
    rematchOverLimit:
      ending !== null && usesUpRatedGames(match) && dayOf(match.startedAt ?? 0) === dayOf(now),
    timeLeft: timeLeft && [timeLeft[1], timeLeft[2]],
    moveDeadline: moveDeadline(match),
    timeoutAt: flagTime(match),
    interrupted: isInterrupted(match),
    drawOfferBy: match.drawOfferBy,
    ratings: ratings && [ratings[1], ratings[2]],
    absence: absence && { playerTag: otherTag(absence.claimant), deadline: absence.deadline },
    ended: ending && {
      method: ending.method,
      player: players.find(({ playerTag }) => playerTag === ending.winner) ?? null,
      replayGameCode: match.replayCode,
    },
    rematch: rematch && { status: rematch.status, by: rematch.by, gameId: rematch.id },
    rematchUntil: match.replayCode ? match.expiresAt : null,
    previousGameId: terms.isPublic ? match.previousId : null,
    series: score && { wins: [score.wins[1], score.wins[2]], draws: score.draws },
    watchingOffBy: match.watchingOffBy,
    inRound: match.roundId !== null,
    tournamentId: terms.isPublic ? match.tournamentId : null,
  };
}

export function termsView({ isRated, isPublic, timeControl, daysPerMove }: Terms) {
  return { rated: isRated, public: isPublic, timeControl, daysPerMove };
}

export function viewFor(playerId: string, stored: Stored): Game {
  const { match } = stored;
  const you = tagOf(match, playerId);
  const gameCode = you && match.state === 'Lobby' ? match.code : null;
  return {
    ...publicView(stored, Date.now()),
    ...(you && { previousGameId: match.previousId, tournamentId: match.tournamentId }),
    you,
    gameCode,
    challenged: (gameCode && match.seats[2]?.name) ?? null,
  };
}

/** A game as lists show it. */
export function summaryOf(match: Match): GameSummary {
  const { id, seats, ratings, board, terms } = match;
  return {
    id,
    players: TAGS.map((playerTag) => {
      return {
        name: seats[playerTag]?.name ?? '',
        playerTag,
        rating: ratings?.[playerTag] ?? null,
      };
    }),
    fieldSize: board.size,
    moves: [...board.moves],
    ...termsView(terms),
    startedAt: match.startedAt ?? match.createdAt,
  };
}

/** False when two states differ only in bookkeeping, such as who has arrived. */
export function looksDifferent(before: Match, after: Match): boolean {
  const look = (match: Match) => JSON.stringify(publicView({ match, version: 0 }, 0));
  return look(before) !== look(after);
}
