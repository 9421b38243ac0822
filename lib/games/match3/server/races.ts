import { eq, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { campaigns, challenges, levels } from '@/db/schema/match3';
import { range } from '@/lib/engine/math';
import { placeAmong } from '@/lib/engine/places';
import type { Caller } from '@/lib/platform/api/caller';
import { LANGUAGES, type Texts } from '@/lib/platform/language';
import { partyRefusals } from '@/lib/platform/parties/contract';
import type { OptionValue, RoundHooks } from '@/lib/platform/parties/round-hooks';
import { MAX_MEMBERS } from '@/lib/platform/parties/terms';
import type { Stage } from '../content/design';
import type { RaceBoard } from '../contract';
import { textIn } from '../describe';
import de from '../messages/de.json';
import en from '../messages/en.json';
import {
  boardOf,
  compareRacers,
  MAX_BOARDS,
  MINUTES_PER_BOARD,
  type Racer,
  totalsOf,
} from '../rules/race';
import { newDeal } from './attempts';
import {
  CAMPAIGN_ORDER,
  drawStages,
  IS_OF_ACTIVE_CAMPAIGN,
  IS_PRESENT,
  LEVEL_ORDER,
} from './catalogue';
import { endOfRace, type Race } from './race-seat';
import { isSharedBy } from './shared-levels';

const RANDOM = 'random';

export const match3Rounds: RoundHooks<Race, Racer> = {
  capacity: { min: 2, max: MAX_MEMBERS },
  summary: { de: de.race.summary, en: en.race.summary },

  async options(caller) {
    const texts = { de, en }[caller.request.language].race;
    const counts = range(MAX_BOARDS).map((index) => ({
      value: index + 1,
      label: `${index + 1} (${(index + 1) * MINUTES_PER_BOARD} min)`,
    }));
    const choices = [{ value: RANDOM, label: texts.random }, ...(await listLevels(caller))];
    return [
      { name: 'boards', label: texts.boards, initial: 1, choices: counts },
      { name: 'level', label: texts.level, initial: RANDOM, choices },
    ];
  },

  async start({ id: roundId, startsAt, options: { boards, level = RANDOM } }) {
    const stages = await findStages(level, Number(boards));
    const rows = range(Number(boards)).flatMap((index) => {
      const stage = stages[index % stages.length];
      return stage
        ? [{ id: crypto.randomUUID(), roundId, ...newDeal(stage), createdAt: startsAt }]
        : [];
    });
    if (rows.length === 0) {
      return partyRefusals.invalid_option.with({ name: 'level', value: String(level) });
    }
    const planned = rows.map(({ id, stage }) => ({
      id,
      theme: stage.theme,
      layout: stage.level.layout,
      tracks: stage.level.tracks,
    }));
    return { plan: { boards: planned }, writes: [db().insert(challenges).values(rows)] };
  },

  async follow(round) {
    const { plan, entrants, now } = round;
    const endsAt = endOfRace(round);
    const racers = entrants.flatMap(({ progress }) => progress ?? []);
    const hasBegun = racers.some((racer) => boardOf(racer) + totalsOf(racer).score > 0);
    const standings = entrants.map(({ seat, progress }) => {
      const matchId = (now < endsAt && plan.boards[boardOf(progress)]?.id) || null;
      const place = hasBegun && progress ? placeAmong(racers, progress, compareRacers) : null;
      return { seat, place, matchId, isDone: !matchId, text: describe(progress, plan) };
    });
    const boards = entrants.flatMap(({ seat, progress }) => {
      const board = progress && plan.boards[progress.results.length - 1];
      if (!progress || !board) {
        return [];
      }
      const { theme, layout, tracks } = board;
      const data: RaceBoard = { theme, layout, tracks, cells: progress.cells };
      return [{ seats: [seat], data }];
    });
    return { standings, boards, endsAt, wakeAt: endsAt };
  },
};

function describe(racer: Racer | null, { boards }: Race): Texts {
  const { wins, score } = racer ? totalsOf(racer) : { wins: 0, score: 0 };
  const texts = LANGUAGES.map((language) => {
    const { won } = { de, en }[language].race;
    const count = boards.length > 1 ? `${wins}× ` : '';
    return [language, score.toLocaleString(language) + (wins > 0 ? ` · ${count}${won}` : '')];
  });
  return Object.fromEntries(texts);
}

/** The host's own levels, and all of the campaigns', whether anybody has reached them or not. */
async function listLevels(caller: Caller) {
  const { language } = caller.request;
  const [own, official] = await db().batch([
    db()
      .select({ id: challenges.id, name: sql<Texts>`${challenges.stage} -> 'name'` })
      .from(challenges)
      .where(isSharedBy(caller.playerId))
      .orderBy(challenges.createdAt),
    db()
      .select({
        id: levels.id,
        name: levels.name,
        campaign: campaigns.name,
        number: sql<number>`row_number() over (partition by ${campaigns.id}
          order by ${levels.position}, ${levels.id})::int`,
      })
      .from(levels)
      .innerJoin(campaigns, IS_OF_ACTIVE_CAMPAIGN)
      .where(IS_PRESENT)
      .orderBy(...CAMPAIGN_ORDER, ...LEVEL_ORDER),
  ]);
  const yours = { de, en }[language].race.own;
  return [
    ...own.map(({ id, name }) => ({ value: id, label: `${yours}: ${textIn(name, language)}` })),
    ...official.map(({ id, name, campaign, number }) => ({
      value: id,
      label: `${textIn(campaign, language)} ${number}: ${textIn(name, language)}`,
    })),
  ];
}

/** A campaign's level has a number, and a player's own the id of its challenge. */
async function findStages(level: OptionValue, count: number): Promise<Stage[]> {
  if (typeof level === 'string' && level !== RANDOM) {
    const rows = await db().select().from(challenges).where(eq(challenges.id, level));
    return rows.map(({ stage }) => stage);
  }
  return drawStages(count, level === RANDOM ? undefined : eq(levels.id, Number(level)));
}
