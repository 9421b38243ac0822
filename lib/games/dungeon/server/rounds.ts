import { fairStart, type Outage } from '@/lib/engine/outages';
import { placeAmong } from '@/lib/engine/places';
import { createRandom } from '@/lib/engine/random';
import type { Texts } from '@/lib/platform/language';
import type { RoundHooks } from '@/lib/platform/parties/round-hooks';
import { MAX_MEMBERS } from '@/lib/platform/parties/terms';
import { DIFFICULTY_IDS, type Difficulty } from '../content/difficulties';
import type { DiveBoard } from '../contract';
import {
  bestOf,
  compareResults,
  DIVE_LENGTH,
  type Diver,
  formTeams,
  latestPosition,
  type Result,
} from '../coop/dive';
import de from '../messages/de.json';
import en from '../messages/en.json';

export interface DivePlan {
  readonly seed: number;
  readonly difficulty: Difficulty;
  /** `id` names the channel on which the two play. */
  readonly teams: readonly { readonly id: string; readonly seats: readonly number[] }[];
}

export function endOf({ startsAt, outages }: { startsAt: number; outages: readonly Outage[] }) {
  return fairStart(startsAt, DIVE_LENGTH, outages) + DIVE_LENGTH;
}

export const dungeonRounds: RoundHooks<DivePlan, Diver> = {
  capacity: { min: 2, max: MAX_MEMBERS },
  summary: { de: de.dive.summary, en: en.dive.summary },

  async options({ request }) {
    const { menu, difficulties, dive } = { de, en }[request.language];
    const choices = DIFFICULTY_IDS.map((value) => ({ value, label: difficulties[value].name }));
    const teams = (['pairs', 'alone'] as const).map((value) => ({ value, label: dive[value] }));
    return [
      { name: 'difficulty', label: menu.difficulty, initial: 'easy', choices },
      { name: 'teams', label: dive.teams, initial: 'pairs', choices: teams },
    ];
  },

  async start({ id, startsAt, entrants, options }) {
    const teams =
      options.teams === 'pairs' ? formTeams(entrants) : entrants.map(({ seat }) => [seat]);
    return {
      plan: {
        seed: createRandom(startsAt, id).int(0, 2 ** 31 - 1),
        difficulty: options.difficulty as Difficulty,
        teams: teams.map((seats) => ({ id: crypto.randomUUID(), seats })),
      },
    };
  },

  async follow(round) {
    const { id, plan, entrants, now } = round;
    const { seed, difficulty } = plan;
    const endsAt = endOf(round);
    const teams = plan.teams.map(({ seats }) => {
      const divers = entrants.flatMap(({ seat, progress }) =>
        progress && seats.includes(seat) ? [progress] : [],
      );
      return { seats, divers, best: bestOf(divers) };
    });
    const results = teams.flatMap(({ divers, best }) => divers.map(() => best));
    const isDone = now >= endsAt;
    const hasBegun = results.some(({ depth }) => depth > 0);

    const standings = entrants.map(({ seat, progress }) => {
      const best = progress && teams.find(({ seats }) => seats.includes(seat))?.best;
      return {
        seat,
        isDone,
        place: hasBegun && best ? placeAmong(results, best, compareResults) : null,
        text: best ? describe(best) : { de: '–', en: '–' },
        matchId: isDone ? null : id,
      };
    });
    const boards = teams.map(({ seats, divers }) => {
      const data: DiveBoard = { seed, difficulty, position: latestPosition(divers) ?? null };
      return { seats, data };
    });
    return { standings, boards, endsAt, wakeAt: endsAt };
  },
};

function describe({ depth }: Result): Texts {
  return depth > 0 ? { de: `Ebene ${depth}`, en: `Floor ${depth}` } : { de: 'Lager', en: 'Camp' };
}
