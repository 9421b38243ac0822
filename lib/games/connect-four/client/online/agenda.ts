import { SECOND } from '@/lib/platform/time';
import { canStillChange, hasClaimed, type OnlineState } from './state';

const OFFLINE_RETRY = 2 * SECOND;
const POLL_INTERVAL = 4 * SECOND;
/** Covers a reload, and the opponent's reconnect after a restart of the relay. */
const CLAIM_DELAY = 5 * SECOND;
/** During a countdown, to notice an outage that would make it unfair. */
const COUNTDOWN_CHECK = 10 * SECOND;
/** After this long without news the page asks once, in case an event was never published. */
const SILENCE = 20 * SECOND;
const MAX_SILENCE_CHECKS = 4;
/** An unheard move starts the player's own clock, so they ask after every such silence. */
const CLOCKED_SILENCE = 3.5 * SECOND;
/** Watchers leave it to the players' pages to call time, and hear of it from the channel. */
const WATCHER_PATIENCE = 2 * SECOND;
const SOONEST = SECOND / 4;

export interface Circumstances {
  readonly isVisible: boolean;
  readonly now: number;
  /** Reads since the game last changed. */
  readonly quietReads: number;
  /** Claims since the opponent was last present. */
  readonly claims: number;
}

export interface Task {
  readonly kind: 'read' | 'claim';
  readonly delayMs: number;
}

/** What a game's page should ask the server next, if nothing else happens first. */
export function nextTask(state: OnlineState, circumstances: Circumstances): Task | null {
  const { game, isOffline, clockOffsetMs } = state;
  const task = routineTask(state, circumstances);
  if (!game?.timeoutAt || isOffline) {
    return task;
  }
  // No timer runs on the server: the first read after the deadline ends the game.
  const untilDeadline = Math.max(SOONEST, game.timeoutAt - circumstances.now - clockOffsetMs);
  const delayMs = untilDeadline + (game.you ? 0 : WATCHER_PATIENCE);
  return task && task.delayMs < delayMs ? task : { kind: 'read', delayMs };
}

function routineTask(
  state: OnlineState,
  { isVisible, now, quietReads, claims }: Circumstances,
): Task | null {
  const { game, isOffline, relay, isOpponentHere, clockOffsetMs } = state;
  if (isOffline) {
    return isVisible ? { kind: 'read', delayMs: OFFLINE_RETRY } : null;
  }
  if (!game || !canStillChange(game)) {
    return null;
  }
  const isPolling = isVisible && relay !== 'live';

  if (game.absence && hasClaimed(game)) {
    const untilDeadline = Math.max(SOONEST, game.absence.deadline - now - clockOffsetMs);
    return {
      kind: 'read',
      delayMs: Math.min(isPolling ? POLL_INTERVAL : COUNTDOWN_CHECK, untilDeadline),
    };
  }
  if (!isVisible) {
    return null;
  }
  if (isPolling) {
    return { kind: 'read', delayMs: POLL_INTERVAL };
  }
  if (game.state === 'Running' && game.you && isOpponentHere === false && !game.daysPerMove) {
    // An opponent who is polling clears each claim, so later ones come ever more slowly.
    return {
      kind: 'claim',
      delayMs: claims === 0 ? CLAIM_DELAY : Math.min(claims, 10) * 3 * CLAIM_DELAY,
    };
  }
  const isOwnTurn = game.state === 'Running' && game.currentTurn === game.you;
  if (!isOwnTurn && game.you && game.moveDeadline && !game.daysPerMove) {
    return { kind: 'read', delayMs: CLOCKED_SILENCE };
  }
  return !isOwnTurn && quietReads < MAX_SILENCE_CHECKS
    ? { kind: 'read', delayMs: SILENCE * 2 ** quietReads }
    : null;
}
