import { range } from '@/lib/engine/math';
import { placeAmong } from '@/lib/engine/places';
import { createRandom } from '@/lib/engine/random';
import type { Caller } from '@/lib/platform/api/caller';
import { Refusal } from '@/lib/platform/api/refusal';
import type { Texts } from '@/lib/platform/language';
import { partyRefusals } from '@/lib/platform/parties/contract';
import { readEntry, reportProgress } from '@/lib/platform/parties/entries';
import type { RoundHooks } from '@/lib/platform/parties/round-hooks';
import { MAX_MEMBERS } from '@/lib/platform/parties/terms';
import { endOf, type Timing } from '@/lib/platform/parties/time-limit';
import { MINUTE, SECOND } from '@/lib/platform/time';
import { LEVEL_COUNT, themeOf, VARIANT_COUNT } from '../content/campaign';
import { mapOf } from '../content/map-of';
import { Difficulty } from '../content/types';
import { type RaceBoard, raceRefusals } from '../contract';
import de from '../messages/de.json';
import en from '../messages/en.json';
import { timeText } from '../progress';
import {
  advance,
  compareRunners,
  type Race,
  type RaceReport,
  type Runner,
  raceMinutes,
} from '../rules/race';

function endOfRace(round: Timing & { readonly plan: Race }): number {
  return endOf(round, raceMinutes(round.plan.level) * MINUTE);
}

export const raycasterRounds: RoundHooks<Race, Runner> = {
  capacity: { min: 2, max: MAX_MEMBERS },
  summary: { de: de.race.summary, en: en.race.summary },

  async options({ request }) {
    const texts = { de, en }[request.language];
    const levels = range(LEVEL_COUNT).map((level) => ({
      value: level + 1,
      label: `${level + 1}: ${texts.levels[themeOf(level)].name} (${raceMinutes(level)} min)`,
    }));
    const difficulties = Object.values(Difficulty).map((value) => ({
      value: value.toLowerCase(),
      label: texts.difficulties[value],
    }));
    return [
      { name: 'level', label: texts.race.level, initial: 1, choices: levels },
      {
        name: 'difficulty',
        label: texts.race.difficulty,
        initial: 'normal',
        choices: difficulties,
      },
    ];
  },

  async start({ id, startsAt, options }) {
    const level = Number(options.level) - 1;
    const variant = createRandom(startsAt, id).int(0, VARIANT_COUNT - 1);
    const difficulty = String(options.difficulty).toUpperCase() as Difficulty;
    const enemies = mapOf({ level, variant }).enemies.length;
    return { plan: { level, variant, difficulty, enemies } };
  },

  async follow(round) {
    const { id, plan, entrants, now } = round;
    const endsAt = endOfRace(round);
    const started = entrants.flatMap(({ seat, progress }) =>
      progress ? [{ seat, ...progress }] : [],
    );
    const board: RaceBoard = { level: plan.level, variant: plan.variant, runners: started };
    const hasBegun = started.some(({ kills }) => kills > 0);
    const standings = entrants.map(({ seat, progress }) => {
      const isOut = progress !== null && progress.time !== null;
      const isDone = isOut || now >= endsAt;
      return {
        seat,
        isDone,
        place: hasBegun && progress ? placeAmong<Runner>(started, progress, compareRunners) : null,
        text: describe(progress, plan),
        // The exit counts as one more.
        share: isOut ? 1 : (progress?.kills ?? 0) / (plan.enemies + 1),
        matchId: isDone ? null : id,
      };
    });
    const boards = [{ seats: started.map(({ seat }) => seat), data: board }];
    return { standings, boards, endsAt, wakeAt: endsAt };
  },
};

function describe(runner: Runner | null, { enemies }: Race): Texts {
  if (runner && runner.time !== null) {
    const tenths = Math.floor((10 * runner.time) / SECOND);
    const time = timeText(Math.floor(tenths / 10));
    return { de: `${time},${tenths % 10}`, en: `${time}.${tenths % 10}` };
  }
  const kills = `${runner?.kills ?? 0}/${enemies}`;
  return { de: `${kills} ${de.victory.kills}`, en: `${kills} ${en.victory.kills.toLowerCase()}` };
}

export async function readRace(caller: Caller, id: string) {
  const entry = await readEntry<Race, Runner>(caller, 'raycaster', id);
  return entry instanceof Refusal ? entry : { ...entry.plan, endsAt: endOfRace(entry) };
}

export async function reportRun(caller: Caller, id: string, report: RaceReport) {
  const runner = await reportProgress<Race, Runner>(caller, 'raycaster', id, (entry, now) => {
    const { plan, progress, startsAt } = entry;
    if (report.kills > plan.enemies || (report.isFinished && report.kills < plan.enemies)) {
      return raceRefusals.impossible_run.with({ enemies: plan.enemies });
    }
    if (now >= endOfRace(entry)) {
      return partyRefusals.no_round;
    }
    return { progress: advance(progress, report, now - startsAt), isDone: report.isFinished };
  });
  return runner instanceof Refusal ? runner : { time: runner.time };
}
