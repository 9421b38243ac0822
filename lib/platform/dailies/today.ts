import {
  and,
  countDistinct,
  desc,
  eq,
  gte,
  inArray,
  isNotNull,
  isNull,
  or,
  sql,
} from 'drizzle-orm';
import { db } from '@/db/client';
import { players } from '@/db/schema/players';
import { dailies, runs } from '@/db/schema/runs';
import type { Caller } from '../api/caller';
import { friendsOf } from '../friends/friends-of';
import type { GameData } from '../game-data';
import type { GameName } from '../game-names';
import type { Language } from '../language';
import { dailyCourse, dailyPath } from '../runs/addresses';
import { OUTCOME } from '../runs/leaderboard';
import { IS_RANKED } from '../runs/recount';
import { outcomeOf } from '../runs/store';
import { describeOutcome } from '../runs/wording';
import { DAY, dayOf } from '../time';
import type { Calendar, DailyView, Today } from './contract';
import { addDays, streakOf } from './streak';

/** For how long an unfinished try is pointed out. It can be finished later too. */
const REMINDER_DAYS = 7;

type Try = Awaited<ReturnType<typeof selectTries>>[number];

export async function readToday(caller: Caller, games: readonly GameData[]): Promise<Today> {
  const { playerId, request } = caller;
  const now = Date.now();
  const day = dayOf(now);
  const [played, tries, friends] = await caller.read(
    selectPlayedDays(playerId),
    selectTries(playerId, day, day),
    selectFriendsRuns(playerId, games, day),
  );
  return {
    day,
    ...clockAndStreak(played, now),
    dailies: games.map((game) => ({
      game: game.name,
      path: dailyPath(game.name),
      ...standingIn(game, day, tries, request.language),
      friends: friends
        .filter((run) => run.game === game.name)
        .map((run) => ({
          name: run.name,
          result: describeOutcome(game, outcomeOf(run), request.language),
        })),
    })),
    unfinished: unfinishedOf(tries, day),
  };
}

export async function readDaily(
  caller: Caller,
  games: readonly GameData[],
  game: GameData,
  day: string,
): Promise<DailyView> {
  const { playerId, request } = caller;
  const now = Date.now();
  const today = dayOf(now);
  const isHere = and(
    eq(runs.playerId, playerId),
    eq(runs.game, game.name),
    eq(runs.course, dailyCourse(day)),
  );
  const [played, tries, [practice], [drawn]] = await caller.read(
    selectPlayedDays(playerId),
    selectTries(playerId, today, day),
    db()
      .select({ id: runs.id })
      .from(runs)
      .where(and(isHere, eq(runs.kind, 'practice'), isNull(runs.finishedAt))),
    db()
      .select({ day: dailies.day })
      .from(dailies)
      .where(and(eq(dailies.game, game.name), eq(dailies.day, day))),
  );
  const next = games.find(
    (other) =>
      (other !== game || day !== today) &&
      standingIn(other, today, tries, request.language).state !== 'done',
  );
  return {
    day,
    today,
    ...clockAndStreak(played, now),
    ...standingIn(game, day, tries, request.language),
    hasOpenPractice: practice !== undefined,
    isPlayable: day === today || drawn !== undefined,
    next: next ? { game: next.name, path: dailyPath(next.name) } : null,
    unfinished: unfinishedOf(tries, today).filter(
      (run) => run.game === game.name && run.day !== day,
    ),
  };
}

export async function readCalendar(caller: Caller): Promise<Calendar> {
  const today = dayOf(Date.now());
  const [days] = await caller.read(selectPlayedDays(caller.playerId));
  const { current, longest, forgiven } = streakOf(
    days.map(({ day }) => day),
    today,
  );
  return { today, streak: current, longest, days, forgiven };
}

function clockAndStreak(played: readonly { day: string }[], now: number) {
  const { current } = streakOf(
    played.map(({ day }) => day),
    dayOf(now),
  );
  return { msLeft: DAY - (now % DAY), streak: current };
}

function standingIn(game: GameData, day: string, tries: readonly Try[], language: Language) {
  const run = tries.find((each) => each.game === game.name && each.day === day);
  const outcome = run && outcomeOf(run);
  if (!run || !outcome) {
    return { state: run ? 'started' : 'open', own: null } as const;
  }
  const result = describeOutcome(game, outcome, language);
  const own = {
    result,
    points: outcome.points,
    replayId: run.id,
    isRemoved: run.removedAt !== null,
  };
  return { state: 'done', own } as const;
}

function unfinishedOf(tries: readonly Try[], today: string) {
  return tries.flatMap(({ game, day, score }) =>
    day && day !== today && score === null ? [{ game, day, path: dailyPath(game, day) }] : [],
  );
}

/** A try counts for the day on which it began, also if it ended after midnight. */
export function selectPlayedDays(playerId: string) {
  return db()
    .select({ day: sql<string>`${runs.day}::text`, finished: countDistinct(runs.game) })
    .from(runs)
    .where(
      and(
        eq(runs.playerId, playerId),
        eq(runs.kind, 'try'),
        isNotNull(runs.day),
        isNotNull(runs.finishedAt),
      ),
    )
    .groupBy(runs.day)
    .orderBy(runs.day);
}

/** The counted tries of the last days, and of one more. */
function selectTries(playerId: string, today: string, day: string) {
  return db()
    .select({
      id: runs.id,
      game: sql<GameName>`${runs.game}`,
      day: runs.day,
      removedAt: runs.removedAt,
      ...OUTCOME,
    })
    .from(runs)
    .where(
      and(
        eq(runs.playerId, playerId),
        eq(runs.isCounted, true),
        or(gte(runs.day, addDays(today, -REMINDER_DAYS)), eq(runs.day, day)),
      ),
    )
    .orderBy(desc(runs.day));
}

function selectFriendsRuns(playerId: string, games: readonly GameData[], day: string) {
  return db()
    .select({ game: runs.game, name: players.name, ...OUTCOME })
    .from(runs)
    .innerJoin(players, eq(players.id, runs.playerId))
    .where(
      and(
        sql`${runs.playerId} = any(array(${friendsOf(playerId)}))`,
        inArray(
          runs.game,
          games.map(({ name }) => name),
        ),
        eq(runs.course, dailyCourse(day)),
        IS_RANKED,
        isNotNull(runs.merit),
      ),
    )
    .orderBy(desc(runs.merit));
}
