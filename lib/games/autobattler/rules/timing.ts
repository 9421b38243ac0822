// When the table takes its next step. No timer runs: `settle` takes the steps that have fallen due.
import { ceil, max, min } from '@/lib/engine/math';
import { fairStart, type Outage } from '@/lib/engine/outages';
import { ABSENCE_MS, MODES } from '../content/modes';
import { kindOf, offersAugments } from './calendar';
import { TICKS_PER_SECOND } from './combat/arena';
import { isFinished, livingPeople, pickerOf } from './context';
import { closeRound, placeResigned, turnCarousel } from './rounds';
import type { Game, Seat } from './state';

const NEVER = Number.POSITIVE_INFINITY;
const MS_PER_TICK = 1000 / TICKS_PER_SECOND;
/** A page shows the opponent arrive, and the result sink in. */
const FRAMING_TICKS = 25;
/** For the news of a fight to reach a page. */
const DELIVERY_MS = 1000;

export interface Attendance {
  readonly now: number;
  /** The time of the person's last request. Null if they are gone for good. */
  seenAt(seat: number): number | null;
  readonly outages: readonly Outage[];
}

/** For a game in which nobody is ever away. */
export function allPresent(now: number): Attendance {
  return { now, seenAt: () => now, outages: [] };
}

/** When the time for watching the last fight is over, and when the countdown after it is. */
export function countdownOf(game: Game, { outages }: Attendance) {
  if (!game.clock || isFinished(game)) {
    return null;
  }
  const { startedAt, watchMs } = game.clock;
  const lengthMs = countdownMs(game);
  const startsAt = fairStart(startedAt, watchMs + lengthMs, outages) + watchMs;
  return { startsAt, deadline: startsAt + lengthMs };
}

/** From then on a bot keeps the person's seat. */
export function awayAt({ index }: Seat, { seenAt, outages }: Attendance): number {
  const time = seenAt(index);
  return time === null ? -NEVER : fairStart(time, ABSENCE_MS, outages) + ABSENCE_MS;
}

export function isReady({ person }: Seat): boolean {
  return person !== null && (person.isReady || person.autoRounds > 0);
}

/** The time of the next step, unless somebody acts before. */
export function dueAt(game: Game, attendance: Attendance): number {
  const picker = pickerOf(game);
  const awaited = (picker ? [picker] : livingPeople(game)).filter(
    ({ index }) => attendance.seenAt(index) !== null,
  );
  const isDone = (seat: Seat) => isReady(seat) || seat.person?.claim !== null;
  const doneAt = (seat: Seat) =>
    isDone(seat) ? (attendance.seenAt(seat.index) ?? -NEVER) : awayAt(seat, attendance);
  // With everyone away the timer sets the pace, so that there is still a game to come back to.
  const isDeserted = !picker && awaited.length > 0 && !awaited.some(isDone);
  const earlyEnd = isDeserted ? NEVER : max(...awaited.map(doneAt));
  const deadline = countdownOf(game, attendance)?.deadline ?? NEVER;
  // A script may act before the first countdown begins.
  const notBefore = min(game.clock?.startedAt ?? -NEVER, attendance.now);
  return isFinished(game) ? NEVER : max(notBefore, min(deadline, earlyEnd));
}

/** Takes the steps that are due, as far as the end of `maxRounds` rounds. False if there was none. */
export function settle(game: Game, attendance: Attendance, maxRounds: number): boolean {
  const drawsAtFirst = game.draws;
  const picker = pickerOf(game);
  placeResigned(game);
  if (game.clock && picker !== pickerOf(game)) {
    game.clock = { startedAt: attendance.now, watchMs: 0 };
  }
  const { draws, round } = game;
  const isDue = () => dueAt(game, attendance) <= attendance.now;
  while (isDue() && game.round < round + maxRounds) {
    takeStep(game, attendance);
  }
  // Nobody is left to wait for, and nobody to play against.
  while (!isFinished(game) && livingPeople(game).length === 0) {
    closeRound(game);
  }
  const hasMoved = game.draws > draws;
  if (hasMoved && game.clock && !isDue()) {
    // Nobody has seen this countdown yet, so none of it is used up.
    game.clock = { ...game.clock, startedAt: attendance.now };
  }
  return game.draws > drawsAtFirst;
}

function takeStep(game: Game, attendance: Attendance): void {
  const time = dueAt(game, attendance);
  const picker = pickerOf(game);
  const unwatchedMs = max(0, (countdownOf(game, attendance)?.startsAt ?? time) - time);
  if (picker) {
    turnCarousel(game, picker);
  } else {
    closeRound(
      game,
      livingPeople(game).filter((seat) => awayAt(seat, attendance) <= time),
    );
    placeResigned(game);
  }
  if (game.clock) {
    game.clock = { startedAt: time, watchMs: picker ? unwatchedMs : watchMsOf(game) };
  }
}

function countdownMs({ mode, round }: Game): number {
  const { planningMs, augmentMs, pickMs } = MODES[mode];
  if (kindOf(round) === 'carousel') {
    return pickMs;
  }
  // The first round has time to find one's way round the screen.
  return planningMs + (round === 1 || offersAugments(round) ? augmentMs : 0);
}

/** Enough for the longest fight that a person has just had. */
function watchMsOf({ mode, round, seats }: Game): number {
  const ticks = seats.flatMap(({ person }) =>
    person?.lastFight?.round === round - 1 ? person.lastFight.ticks : [],
  );
  return ticks.length === 0
    ? 0
    : DELIVERY_MS + ceil(((max(...ticks) + FRAMING_TICKS) * MS_PER_TICK) / MODES[mode].fightSpeed);
}
