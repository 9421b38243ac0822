// The ways to end a running game other than by a move or by leaving it.
import { otherTag, type Tag } from './board';
import { flagTime, UNTIMED_PLIES, winnerOnTime } from './clocks';
import { end, eventRefusal, type Match, type MatchRefusal, withReplayCode } from './match';

/** Ends the game as of its deadline, if that has passed. */
export function callTime(match: Match, replayCode: string, now: number): Match {
  const deadline = flagTime(match);
  if (deadline === null || now < deadline) {
    return match;
  }
  const winner = winnerOnTime(match);
  return withReplayCode(end(match, 'Timeout', winner, deadline), winner && replayCode);
}

/** Frees a player whose opponent never begins, with no result. Calling off again changes nothing. */
export function callOff(match: Match, _tag: Tag, now: number): Match | MatchRefusal {
  const refusal = eventRefusal(match);
  if (refusal) {
    return refusal;
  }
  if (match.board.moves.length >= UNTIMED_PLIES) {
    return 'already_begun';
  }
  if (match.state === 'Running') {
    return end(match, 'PlayerDisconnected', null, now);
  }
  return match.ending?.winner === null && match.ending.method !== 'Draw' ? match : 'not_running';
}

/** Resigning again changes nothing. */
export function resign(match: Match, tag: Tag, replayCode: string, now: number) {
  if (match.ending?.method === 'Resigned' && match.ending.winner !== tag) {
    return match;
  }
  return match.state === 'Running'
    ? withReplayCode(end(match, 'Resigned', otherTag(tag), now), replayCode)
    : 'not_running';
}

/** Offers a draw, or takes the one on offer. After an offer, a disc must fall before the next. */
export function offerDraw(
  match: Match,
  tag: Tag,
  replayCode: string,
  now: number,
): Match | MatchRefusal {
  const ply = match.board.moves.length;
  if (match.state !== 'Running') {
    return 'not_running';
  }
  if (match.drawOfferBy === otherTag(tag)) {
    return withReplayCode(end(match, 'Draw', null, now), replayCode);
  }
  if (match.drawOfferBy === tag) {
    return match;
  }
  return match.drawOfferPly === ply
    ? 'draw_offered_already'
    : { ...match, drawOfferBy: tag, drawOfferPly: ply };
}

export function declineDraw(match: Match, tag: Tag): Match {
  return match.drawOfferBy === otherTag(tag) ? { ...match, drawOfferBy: null } : match;
}
