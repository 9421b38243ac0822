import type { Statement } from '@/db/commit';
import type { Outcome, Verifier } from '@/lib/engine/outcome';
import type { Caller } from '@/lib/platform/api/caller';
import { Refusal } from '@/lib/platform/api/refusal';
import { transact } from '@/lib/platform/api/transact';
import { type Daily, findDaily } from '@/lib/platform/dailies/course';
import type { Language } from '@/lib/platform/language';
import { advanceRun, type Run, readOwnRun, startRun, viewOfRun } from '@/lib/platform/runs/store';
import { actionSchema, gameRefusals } from '../contract';
import { labelOf } from '../rules/calendar';
import { isFinished } from '../rules/context';
import {
  canPlayDaily,
  DAILY_DIFFICULTY,
  type DailySetup,
  dailyOutcome,
  playDaily,
} from '../rules/daily';
import type { Action } from '../rules/game';
import { type Game, RULES_VERSION } from '../rules/state';
import { drawKey, type Saved } from './saved';
import { soloGame } from './solo-store';
import { fromStored, toStored } from './stored-game';

/** A busy game has about 400. Past this, only those that lead on are taken. */
const MAX_ACTIONS = 3000;

// With a key of its own, since the first shop would give a seed of 31 bits away.
const DAILY: Daily = {
  game: 'autobattler',
  rulesVersion: RULES_VERSION,
  draw: (): DailySetup => ({ key: drawKey() }),
};

export async function startDailyRun(caller: Caller, name: string, restart: boolean | undefined) {
  const course = await findDaily(caller, DAILY, name);
  const run = course instanceof Refusal ? course : await startRun(caller, course, restart);
  return run instanceof Refusal ? run : viewOfRun(run);
}

export function giveUpDailyRun(caller: Caller, id: string) {
  return transact({
    read: () => readOwnRun(caller, 'autobattler', id),
    decide(run) {
      if (run.finishedAt !== null) {
        return { answer: viewOfRun(run) };
      }
      const game = gameOf(run);
      const outcome = game && dailyOutcome(game);
      return outcome
        ? { answer: viewOfRun({ ...run, ...outcome }), writes: advanceRun(run, { outcome }) }
        : gameRefusals.unreadable_game;
    },
  });
}

/** A run, as the solo game whose id is the run's. */
export async function loadDaily(caller: Caller, id: string): Promise<Saved | Refusal> {
  const run = await readOwnRun(caller, 'autobattler', id);
  if (run instanceof Refusal) {
    return run;
  }
  const game = gameOf(run);
  const heading = {
    id,
    playerId: run.playerId,
    version: run.log.length + 1,
    difficulty: DAILY_DIFFICULTY,
  } as const;
  return game ? { ...soloGame(heading, game), run } : gameRefusals.unreadable_game;
}

function gameOf({ checkpoint, setup, log, rulesVersion }: Run): Game | undefined {
  if (checkpoint !== null) {
    const game = fromStored(checkpoint);
    return game && canPlayDaily(rulesVersion) ? { ...game, rulesVersion } : game;
  }
  return canPlayDaily(rulesVersion)
    ? playDaily({ ...(setup as DailySetup), rulesVersion }, log as Action[])
    : undefined;
}

/** What a daily refuses, though the rules would take it. */
export function refuseInDaily({ finishedAt, log }: Run, { action }: Action): Refusal | undefined {
  if (finishedAt !== null) {
    return gameRefusals.game_finished;
  }
  if (action === 'autoplay') {
    return gameRefusals.no_autoplay;
  }
  const leadsOn = action === 'next' || action.startsWith('pick_');
  return log.length >= MAX_ACTIONS && !leadsOn ? gameRefusals.too_many_actions : undefined;
}

export function updateDaily(run: Run, game: Game, action: Action): Statement[] {
  const outcome = isFinished(game) ? dailyOutcome(game) : undefined;
  return advanceRun(run, { added: [action], checkpoint: toStored(game), outcome });
}

export const verifyDaily: Verifier = ({ rulesVersion, setup, log }) => {
  if (!canPlayDaily(rulesVersion)) {
    return 'other_rules';
  }
  const { data: actions } = actionSchema.array().safeParse(log);
  const game = actions && playDaily({ ...(setup as DailySetup), rulesVersion }, actions);
  return game ? dailyOutcome(game) : 'invalid_log';
};

export function describeDaily({ score, merit, figures }: Outcome, language: Language): string {
  const { life = 0, round = 1 } = figures;
  const stage = labelOf(round);
  if (merit === null) {
    return { en: `Gave up in ${stage}`, de: `Aufgegeben in ${stage}` }[language];
  }
  const detail =
    life > 0
      ? { en: `${life} life`, de: `${life} Leben` }
      : { en: `round ${stage}`, de: `Runde ${stage}` };
  return `${{ en: 'Place', de: 'Platz' }[language]} ${score} · ${detail[language]}`;
}
