// Chests, and the gifts for the site's daily streak.
import { and, eq, gte, like, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { levelProgress, levels, rewards } from '@/db/schema/match3';
import { sum } from '@/lib/engine/math';
import type { Caller } from '@/lib/platform/api/caller';
import { refusals } from '@/lib/platform/api/refusal';
import { transact } from '@/lib/platform/api/transact';
import { addDays, streakOf } from '@/lib/platform/dailies/streak';
import { selectPlayedDays } from '@/lib/platform/dailies/today';
import { DAY, dayOf } from '@/lib/platform/time';
import { type Boosters, match3Refusals } from '../contract';
import { NO_STOCK, stockOf } from '../rules/boosters';
import { type Chest, chestsOf, GIFT_DAYS, inTurn } from '../rules/rewards';
import { IS_PRESENT, LEVEL_ORDER, selectCampaign } from './catalogue';
import { grant, selectStock } from './stock';

const chestName = (campaignId: number, number: number | '%') => `chest/${campaignId}/${number}`;
const giftName = (day: string) => `day/${day}`;

export function isChestOf(playerId: string, campaignId: number) {
  return and(eq(rewards.playerId, playerId), like(rewards.name, chestName(campaignId, '%')));
}

/** The queries whose results `chestsFrom` takes. */
export function selectChests(playerId: string, campaignId: number) {
  return [
    db()
      .select({ stars: sql<number>`coalesce(${levelProgress.stars}, 0)` })
      .from(levels)
      .leftJoin(
        levelProgress,
        and(eq(levelProgress.levelId, levels.id), eq(levelProgress.playerId, playerId)),
      )
      .where(and(eq(levels.campaignId, campaignId), IS_PRESENT))
      .orderBy(...LEVEL_ORDER),
    db().select({ name: rewards.name }).from(rewards).where(isChestOf(playerId, campaignId)),
  ] as const;
}

export function chestsFrom(
  campaignId: number,
  results: readonly { stars: number }[],
  opened: readonly { name: string }[],
): Chest[] {
  return chestsOf(
    results.map(({ stars }) => stars),
    (number) => opened.some(({ name }) => name === chestName(campaignId, number)),
  );
}

export function openChest(caller: Caller, campaignId: number, number: number) {
  const { playerId } = caller;
  return transact({
    read: () => caller.read(selectCampaign(campaignId), ...selectChests(playerId, campaignId)),
    decide([[campaign], ...rows]) {
      const chest = campaign && chestsFrom(campaignId, ...rows)[number - 1];
      if (!chest || chest.state === 'locked') {
        return chest ? match3Refusals.chest_locked : refusals.not_found;
      }
      const writes =
        chest.state === 'ready'
          ? grant(playerId, chestName(campaignId, number), chest.contents)
          : [];
      return { answer: { ...chest, state: 'opened' as const }, writes };
    },
  });
}

export async function readBoosters(caller: Caller): Promise<Boosters> {
  return (await loadBoosters(caller)).view;
}

export function collectGifts(caller: Caller) {
  return transact({
    read: () => loadBoosters(caller),
    decide({ view, due }) {
      const stock = stockOf((booster) => view.stock[booster] + view.gifts[booster]);
      const writes = due.flatMap(({ name, contents }) => grant(caller.playerId, name, contents));
      return { answer: { ...view, stock, gifts: NO_STOCK }, writes };
    },
  });
}

/** Each day of a streak but its first gives a booster. */
async function loadBoosters(caller: Caller) {
  const { playerId } = caller;
  const today = dayOf(Date.now());
  const earliest = addDays(today, 1 - GIFT_DAYS);
  const [[row], played, collected] = await caller.read(
    selectStock(playerId),
    selectPlayedDays(playerId),
    db()
      .select({ name: rewards.name })
      .from(rewards)
      .where(and(eq(rewards.playerId, playerId), gte(rewards.name, giftName(earliest)))),
  );
  const days = played.map(({ day }) => day);
  const due = days
    .filter((day) => day >= earliest && streakOf(days, day).current > 1)
    .map((day) => ({
      name: giftName(day),
      contents: stockOf((booster) => Number(booster === inTurn(Date.parse(day) / DAY))),
    }))
    .filter((gift) => !collected.some(({ name }) => name === gift.name));
  const view = {
    stock: stockOf((booster) => row?.[booster] ?? 0),
    winStreak: row?.winStreak ?? 0,
    dayStreak: streakOf(days, today).current,
    gifts: stockOf((booster) => sum(due.map(({ contents }) => contents[booster]))),
  };
  return { view, due };
}
