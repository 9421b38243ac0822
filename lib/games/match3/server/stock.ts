// The statements that change a player's boosters.
import { and, eq, gt, gte, notExists, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { type Merger, moveRows } from '@/db/move-rows';
import { attempts, boosters, levelProgress, rewards } from '@/db/schema/match3';
import { max } from '@/lib/engine/math';
import type { Refusal } from '@/lib/platform/api/refusal';
import { match3Refusals } from '../contract';
import { BOOSTERS, type Booster, boostsIn, NO_STOCK, type Stock, stockOf } from '../rules/boosters';
import type { Action } from '../rules/game';
import { giftForWins, WINS_PER_GIFT } from '../rules/rewards';
import type { AttemptRow } from './attempts';

export function selectStock(playerId: string) {
  return db().select().from(boosters).where(eq(boosters.playerId, playerId));
}

/** What an attempt may use in all. */
export function allowanceFor({ spent }: AttemptRow, stock: Stock = NO_STOCK): Stock {
  return stockOf((booster) => stock[booster] + (spent?.[booster] ?? 0));
}

/**
 * Takes those boosters from the stock that these moves use beyond what the attempt has paid for, so
 * that reports, repeats and a second tab pay for each once.
 */
export function spend(
  attempt: AttemptRow,
  moves: readonly Action[],
  stock: Stock = NO_STOCK,
): Statement[] | Refusal {
  const [used, paid] = [boostsIn(moves), attempt.spent ?? NO_STOCK];
  const due = stockOf((booster) => max(0, used[booster] - paid[booster]));
  if (BOOSTERS.every((booster) => due[booster] === 0)) {
    return [];
  }
  if (BOOSTERS.some((booster) => due[booster] > stock[booster])) {
    return match3Refusals.booster_missing;
  }
  const isAsRead = sql`${attempts.spent} is not distinct from ${attempt.spent && JSON.stringify(attempt.spent)}::jsonb`;
  const isCovered = and(...BOOSTERS.map((booster) => gte(boosters[booster], due[booster])));
  return [
    guarded(
      db()
        .update(attempts)
        .set({ spent: stockOf((booster) => paid[booster] + due[booster]) })
        .where(and(eq(attempts.id, attempt.id), isAsRead)),
    ),
    guarded(
      db()
        .update(boosters)
        .set(each((booster) => sql`${boosters[booster]} - ${due[booster]}`))
        .where(and(eq(boosters.playerId, attempt.playerId), isCovered)),
    ),
  ];
}

/** Of two requests at once, the second breaks the reward's key, and then reads that it is taken. */
export function grant(playerId: string, name: string, contents: Stock): Statement[] {
  return [
    db().insert(rewards).values({ playerId, name, contents }),
    db()
      .insert(boosters)
      .values({ playerId, ...contents })
      .onConflictDoUpdate({
        target: boosters.playerId,
        set: each((booster) => sql`${boosters[booster]} + ${contents[booster]}`),
      }),
  ];
}

/** Lengthens the streak of wins, with its gift, if `isFirstWin` holds. A part of a larger statement. */
export function lengthenStreak(playerId: string, isFirstWin: SQL): SQL {
  const round = WINS_PER_GIFT * BOOSTERS.length;
  const gifts = BOOSTERS.map((_, index) => {
    const streak = (index + 1) * WINS_PER_GIFT;
    const name = sql.identifier(String(giftForWins(streak)));
    return sql`${name} = own.${name} + ((own.win_streak + 1) % ${round} = ${streak % round})::int`;
  });
  return sql`
    insert into ${boosters} as own (player_id, win_streak) select ${playerId}, 1 where ${isFirstWin}
    on conflict (player_id) do update set win_streak = own.win_streak + 1, ${sql.join(gifts, sql`, `)}`;
}

/** Going back to a level for more stars risks nothing. */
export function breakStreak(playerId: string, levelId: number): Statement {
  const earlierWin = db()
    .select()
    .from(levelProgress)
    .where(
      and(
        eq(levelProgress.playerId, playerId),
        eq(levelProgress.levelId, levelId),
        gt(levelProgress.stars, 0),
      ),
    );
  return db()
    .update(boosters)
    .set({ winStreak: 0 })
    .where(and(eq(boosters.playerId, playerId), notExists(earlierWin)));
}

/** The stocks add up, but a chest or gift that both have had counts once. */
export function mergeStocks(merger: Merger): Statement[] {
  const twice = (booster: Booster) => sql`(
    select coalesce(sum((own.contents ->> ${booster}::text)::int), 0) from ${rewards} as own
    join ${rewards} as other on other.name = own.name and other.player_id = ${merger.accountId}
    where own.player_id = ${merger.guestId})`;
  return [
    db()
      .update(boosters)
      .set(each((booster) => sql`greatest(0, ${boosters[booster]} - ${twice(booster)})`))
      .where(eq(boosters.playerId, merger.guestId)),
    moveRows(
      boosters.playerId,
      merger,
      [boosters.winStreak, 'greatest'],
      ...BOOSTERS.map((booster) => [boosters[booster], 'sum'] as const),
    ),
    moveRows(rewards.playerId, merger),
  ];
}

function each(value: (booster: Booster) => SQL): Partial<Record<Booster, SQL>> {
  return Object.fromEntries(BOOSTERS.map((booster) => [booster, value(booster)]));
}
