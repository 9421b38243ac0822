import {
  type Board,
  type DropRefusal,
  drop,
  emptyBoard,
  isOver,
  otherTag,
  type Size,
  type Tag,
  tagAtPly,
  turnOf,
  winnerOf,
} from './board';
import { DAY, isInEvent, pressClock, startingTime, type TimeLeft, timeLeftAt } from './clocks';
import { FRIENDLY_TERMS, type Terms } from './terms';

/** How long a lobby, a code, or a game that nobody opens lasts: one day, in milliseconds. */
export const LIFETIME = DAY;

/** How long a lobby waits whose game has days per move. */
const SLOW_LOBBY_LIFETIME = 7 * DAY;

export const END_METHODS = ['Win', 'Draw', 'PlayerDisconnected', 'Resigned', 'Timeout'] as const;
export type EndMethod = (typeof END_METHODS)[number];

export interface Entrant {
  readonly playerId: string;
  readonly name: string;
}

export interface Seat {
  /** Null after the player's account was deleted. */
  readonly playerId: string | null;
  readonly name: string;
  /**
   * `reserved`: held for a rematch or a challenged friend. `arrived`: the player has seen the running game.
   * `interrupted`: they have not played a disc since an outage stopped its clocks.
   */
  readonly status: 'reserved' | 'joined' | 'arrived' | 'interrupted';
}

/** A player's rating before a rated game, and after its end what the game did to it. */
export interface SeatRating {
  readonly rating: number;
  readonly isProvisional: boolean;
  readonly change: number | null;
}

/** The results of a game and its rematches, by the tags of the game at hand. */
export interface Score {
  readonly wins: Readonly<Record<Tag, number>>;
  readonly draws: number;
}

/** An online game. Times are milliseconds since 1970. */
export interface Match {
  readonly id: string;
  readonly state: 'Lobby' | 'Running' | 'Ended';
  readonly board: Board;
  readonly seats: Readonly<Record<Tag, Seat | null>>;
  readonly terms: Terms;
  /** Null in a game without clocks. */
  readonly timeLeft: TimeLeft | null;
  /** Milliseconds of lag that each player can still be given back. */
  readonly lagQuota: Readonly<Record<Tag, number | null>>;
  /** When the game started or the last disc fell. */
  readonly turnStartedAt: number | null;
  /** Whose offer of a draw stands, and the ply of the last one, whatever became of it. */
  readonly drawOfferBy: Tag | null;
  readonly drawOfferPly: number | null;
  /** Set when a rated game starts. */
  readonly ratings: Readonly<Record<Tag, SeatRating>> | null;
  /** Which of the day's rated games of these two players it is, or would have been. From 1. */
  readonly ratedNumber: number | null;
  /** The join code. A rematch has none: it is entered through the last game's replay code. */
  readonly code: string | null;
  /** A claim that the claimant's opponent has gone. */
  readonly absence: { readonly claimant: Tag; readonly deadline: number } | null;
  readonly ending: { readonly method: EndMethod; readonly winner: Tag | null } | null;
  readonly replayCode: string | null;
  /** Null until someone offers or declines. `id` is the next game, once there is one. */
  readonly rematch: {
    readonly status: 'offered' | 'started' | 'declined' | 'withdrawn';
    readonly by: Tag;
    readonly id: string | null;
  } | null;
  /** The game that this one is a rematch of. */
  readonly previousId: string | null;
  /** In a rematch, the score before it. */
  readonly earlierScore: Score | null;
  /** The player who wants no watchers. */
  readonly watchingOffBy: Tag | null;
  /** The party's round that the game belongs to. */
  readonly roundId: string | null;
  readonly tournamentId: string | null;
  readonly createdAt: number;
  readonly startedAt: number | null;
  readonly endedAt: number | null;
  /** When a lobby or an untouched game ends by itself; after the end, when the replay code does. */
  readonly expiresAt: number;
}

export type MatchRefusal =
  | DropRefusal
  | 'not_seated'
  | 'not_your_turn'
  | 'stale_ply'
  | 'game_full'
  | 'opponent_not_arrived'
  | 'draw_offered_already'
  | 'already_begun'
  | 'not_your_choice'
  | 'game_started'
  | 'in_round'
  | 'in_tournament'
  | 'has_days_per_move'
  | 'rematch_closed';

export function openLobby(
  id: string,
  size: Size,
  code: string | null,
  creator: Entrant,
  now: number,
  terms = FRIENDLY_TERMS,
): Match {
  return {
    id,
    state: 'Lobby',
    board: emptyBoard(size),
    seats: { 1: { ...creator, status: 'joined' }, 2: null },
    terms,
    timeLeft: startingTime(terms.timeControl),
    lagQuota: { 1: null, 2: null },
    turnStartedAt: null,
    drawOfferBy: null,
    drawOfferPly: null,
    ratings: null,
    ratedNumber: null,
    code,
    absence: null,
    ending: null,
    replayCode: null,
    rematch: null,
    previousId: null,
    earlierScore: null,
    watchingOffBy: null,
    roundId: null,
    tournamentId: null,
    createdAt: now,
    startedAt: null,
    endedAt: null,
    expiresAt: now + (terms.daysPerMove ? SLOW_LOBBY_LIFETIME : LIFETIME),
  };
}

/** A running game between two whom the site has paired. */
export function startPaired(
  id: string,
  size: Size,
  [first, second]: readonly [Entrant, Entrant],
  terms: Terms,
  now: number,
): Match {
  const lobby = openLobby(id, size, null, first, now, terms);
  return start(withSeat(lobby, 2, { ...second, status: 'joined' }), now);
}

/** The lobby keeps its second seat for this player. */
export function isChallenged({ state, seats, code }: Match, playerId: string): boolean {
  return state === 'Lobby' && code !== null && seats[2]?.playerId === playerId;
}

export function tagOf(match: Match, playerId: string): Tag | null {
  if (match.seats[1]?.playerId === playerId) {
    return 1;
  }
  return match.seats[2]?.playerId === playerId ? 2 : null;
}

export function withSeat(match: Match, tag: Tag, seat: Seat): Match {
  return { ...match, seats: { ...match.seats, [tag]: seat } };
}

/** Takes the free or reserved seat, which starts the game. A seated player changes nothing. */
export function join(match: Match, entrant: Entrant, now: number): Match | MatchRefusal {
  const tag = tagOf(match, entrant.playerId) ?? 2;
  const seat = match.seats[tag];
  if (seat && seat.playerId !== entrant.playerId) {
    return 'game_full';
  }
  if (seat && seat.status !== 'reserved') {
    return match;
  }
  if (match.state !== 'Lobby') {
    return 'not_running';
  }
  // The answer to this request shows the joiner the running game.
  return start(withSeat(match, tag, { ...entrant, status: 'arrived' }), now);
}

function start(match: Match, now: number): Match {
  return { ...match, state: 'Running', startedAt: now, ...beginTurn(match, now) };
}

function beginTurn({ terms }: Match, now: number) {
  return { turnStartedAt: now, expiresAt: now + (terms.daysPerMove ?? 0) * DAY + LIFETIME };
}

export interface Move {
  readonly column: number;
  /** How many discs the mover saw on the board. */
  readonly ply: number;
  /** Milliseconds from seeing the turn to dropping the disc, by the mover's word. */
  readonly thinkMs?: number;
}

/** `replayCode` is kept only if the move ends the game. */
export function play(
  match: Match,
  tag: Tag,
  move: Move,
  replayCode: string,
  now: number,
): Match | MatchRefusal {
  const isRepeat = tagAtPly(move.ply) === tag && match.board.moves[move.ply] === move.column;
  if (isRepeat) {
    return match;
  }
  if (match.state !== 'Running') {
    return 'not_running';
  }
  if (turnOf(match.board) !== tag) {
    return 'not_your_turn';
  }
  if (move.ply !== match.board.moves.length) {
    return 'stale_ply';
  }
  const board = drop(match.board, move.column);
  if (typeof board === 'string') {
    return board;
  }

  const clocks = pressClock(match, now, move.thinkMs);
  if (!clocks) {
    return withReplayCode(end(match, 'Timeout', otherTag(tag), now), replayCode);
  }

  const seat = match.seats[tag];
  const moved = {
    ...(seat?.status === 'interrupted'
      ? withSeat(match, tag, { ...seat, status: 'arrived' })
      : match),
    board,
    ...clocks,
    ...beginTurn(match, now),
    // Playing on turns the opponent's offer down.
    drawOfferBy: match.drawOfferBy === tag ? tag : null,
  };
  if (!isOver(board)) {
    return moved;
  }
  const winner = winnerOf(board);
  return withReplayCode(end(moved, winner ? 'Win' : 'Draw', winner, now), replayCode);
}

/** Opens the way to a rematch, except in an event, where the next pairing follows. */
export function withReplayCode(match: Match, replayCode: string | null): Match {
  return isInEvent(match) ? match : { ...match, replayCode };
}

/** Why the players may not decide on their own what the event has set. */
export function eventRefusal({ roundId, tournamentId }: Match): MatchRefusal | null {
  return (roundId && 'in_round') || (tournamentId ? 'in_tournament' : null);
}

/** Gives up a running game, or closes a lobby. A finished game stays as it is. */
export function leave(match: Match, tag: Tag, now: number): Match {
  if (match.state === 'Ended') {
    return match;
  }
  return end(match, 'PlayerDisconnected', match.state === 'Running' ? otherTag(tag) : null, now);
}

/** A rematch's lobby is not closed this way, since the game before it must learn of that. */
export function closeLobby(match: Match, tag: Tag, now: number): Match | MatchRefusal {
  return match.startedAt || match.previousId ? 'game_started' : leave(match, tag, now);
}

/** Ends, without a winner, a lobby that nobody joined or a game that both have left. */
export function expire(match: Match, now: number): Match {
  const isDue = match.state !== 'Ended' && now >= match.expiresAt;
  return isDue ? end(match, 'PlayerDisconnected', null, match.expiresAt) : match;
}

export function end(match: Match, method: EndMethod, winner: Tag | null, now: number): Match {
  return {
    ...match,
    state: 'Ended',
    ending: { method, winner },
    absence: null,
    timeLeft: timeLeftAt(match, now),
    drawOfferBy: null,
    endedAt: now,
    expiresAt: now + LIFETIME,
  };
}
