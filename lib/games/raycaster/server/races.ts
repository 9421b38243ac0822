import { range } from '@/lib/engine/math';
import type { Outcome } from '@/lib/engine/outcome';
import { placeAmong } from '@/lib/engine/places';
import { createRandom } from '@/lib/engine/random';
import type { Caller } from '@/lib/platform/api/caller';
import { idField } from '@/lib/platform/api/fields';
import { Refusal } from '@/lib/platform/api/refusal';
import type { Effects } from '@/lib/platform/api/transact';
import type { Language } from '@/lib/platform/language';
import { readEntry, storeReport } from '@/lib/platform/parties/entries';
import type { RoundHooks } from '@/lib/platform/parties/round-hooks';
import { MAX_MEMBERS } from '@/lib/platform/parties/terms';
import { endOf, type Timing } from '@/lib/platform/parties/time-limit';
import type { Run } from '@/lib/platform/runs/store';
import { MINUTE, SECOND } from '@/lib/platform/time';
import { LEVEL_COUNT, themeOf, VARIANT_COUNT } from '../content/campaign';
import { mapOf } from '../content/map-of';
import { Difficulty } from '../content/types';
import type { RaceBoard } from '../contract';
import de from '../messages/de.json';
import en from '../messages/en.json';
import { runTimeText } from '../progress';
import { roundOfCourse, setupOf } from '../rules/courses';
import { compareRunners, type Race, type Runner, raceMinutes, runnerOf } from '../rules/race';
import type { RunSetup, RunState } from '../rules/run';
import { describeKills } from './wording';

function endOfRace(round: Timing & { readonly plan: Race }): number {
  return endOf(round, round.plan.limitSeconds * SECOND);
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
    const random = createRandom(startsAt, id);
    const variant = random.int(0, VARIANT_COUNT - 1);
    const difficulty = String(options.difficulty).toUpperCase() as Difficulty;
    const enemies = mapOf({ level, variant }).enemies.length;
    const limitSeconds = (raceMinutes(level) * MINUTE) / SECOND;
    const setup = setupOf(level, variant, random.int(0, 2 ** 31 - 1));
    return { plan: { ...setup, difficulty, limitSeconds, enemies } };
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
      const isDone = progress?.isDone || now >= endsAt;
      return {
        seat,
        isDone,
        place: hasBegun && progress ? placeAmong<Runner>(started, progress, compareRunners) : null,
        text: { de: describe(progress, plan, 'de'), en: describe(progress, plan, 'en') },
        // The exit counts as one more.
        share: isOut ? 1 : (progress?.kills ?? 0) / (plan.enemies + 1),
        matchId: isDone ? null : id,
      };
    });
    const boards = [{ seats: started.map(({ seat }) => seat), data: board }];
    return { standings, boards, endsAt, wakeAt: endsAt };
  },
};

function describe(runner: Runner | null, { enemies }: Race, language: Language): string {
  return runner && runner.time !== null
    ? runTimeText(runner.time, language)
    : describeKills(runner?.kills ?? 0, enemies, language);
}

/** Undefined unless the caller has a seat in this round. */
async function readSeat(caller: Caller, roundId: string | undefined) {
  const { data: id } = idField.safeParse(roundId);
  const entry = id ? await readEntry<Race, Runner>(caller, 'raycaster', id) : undefined;
  return entry instanceof Refusal ? undefined : entry;
}

export async function findRace(caller: Caller, roundId: string): Promise<RunSetup | undefined> {
  return (await readSeat(caller, roundId))?.plan;
}

/** Tells the party what the server has replayed. Input that comes after the round changes no place. */
export async function followRace(
  caller: Caller,
  run: Run,
  state: RunState,
  outcome: Outcome | undefined,
): Promise<Effects> {
  const entry = await readSeat(caller, roundOfCourse(run.course));
  if (!entry || entry.isFinished || entry.progress?.isDone || Date.now() >= endOfRace(entry)) {
    return {};
  }
  const isDone = outcome !== undefined;
  return storeReport(caller, entry, { progress: runnerOf(state, isDone), isDone });
}
