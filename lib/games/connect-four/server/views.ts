import type { Game, PublicGame } from '../contract';
import { otherTag, type Tag, turnOf } from '../rules/board';
import { type Match, tagOf } from '../rules/match';
import type { Stored } from './rows';

const TAGS: readonly Tag[] = [1, 2];

/** The one place that decides what leaves the server: no player ids and no join code. */
export function publicView(
  { match, version }: Pick<Stored, 'match' | 'version'>,
  now: number,
): PublicGame {
  const { board, absence, ending, rematch } = match;
  const players = TAGS.flatMap((playerTag) => {
    const seat = match.seats[playerTag];
    return seat && seat.status !== 'reserved' ? [{ name: seat.name, playerTag }] : [];
  });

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
    absence: absence && { playerTag: otherTag(absence.claimant), deadline: absence.deadline },
    ended: ending && {
      method: ending.method,
      player: players.find(({ playerTag }) => playerTag === ending.winner) ?? null,
      replayGameCode: match.replayCode,
    },
    rematch: rematch && { status: rematch.status, by: rematch.by, gameId: rematch.id },
    rematchUntil: match.replayCode ? match.expiresAt : null,
    previousGameId: match.previousId,
  };
}

export function viewFor(playerId: string, stored: Stored): Game {
  const { match } = stored;
  const you = tagOf(match, playerId);
  return {
    ...publicView(stored, Date.now()),
    you,
    gameCode: you && match.state === 'Lobby' ? match.code : null,
  };
}

/** False when two states differ only in bookkeeping, such as who has arrived. */
export function looksDifferent(before: Match, after: Match): boolean {
  const look = (match: Match) => JSON.stringify(publicView({ match, version: 0 }, 0));
  return look(before) !== look(after);
}
