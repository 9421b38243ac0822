import type { Statement } from '@/db/commit';
import type { Outcome } from '@/lib/engine/outcome';
import type { Caller } from '@/lib/platform/api/caller';
import { Refusal } from '@/lib/platform/api/refusal';
import type { Language } from '@/lib/platform/language';
import { dailyCourse } from '@/lib/platform/runs/addresses';
import { advanceRun, insertRun, newRun, readOwnRun } from '@/lib/platform/runs/store';
import { type DailySetup, dailyOutcome } from '../rules/daily';
import type { Action, Game } from '../rules/game';
import type { AttemptRow } from './attempts';

// A daily is played as any other challenge. Its ranked attempt is also a run with the same id, from
// which its leaderboard, the streak and the replay come.

export function openDailyRun(
  { id, playerId, stage, seed, rulesVersion }: AttemptRow,
  day: string,
): Statement[] {
  const setup: DailySetup = { stage, seed };
  const course = {
    game: 'match3',
    name: dailyCourse(day),
    setup,
    rulesVersion,
    ranks: 'first',
  } as const;
  return insertRun({ ...newRun(playerId, course, 'try'), id });
}

/** Nothing for an attempt that was practice. */
export async function finishDailyRun(
  caller: Caller,
  attemptId: string,
  game: Game,
  moves: readonly Action[],
): Promise<Statement[]> {
  const run = await readOwnRun(caller, 'match3', attemptId);
  return run instanceof Refusal || run.finishedAt !== null
    ? []
    : advanceRun(run, { added: moves, outcome: dailyOutcome(game) });
}

export function describeDaily({ score, figures }: Outcome, language: Language): string {
  const ending = figures.won ? { en: 'Won', de: 'Gewonnen' } : { en: 'Lost', de: 'Verloren' };
  return `${ending[language]} · ${score.toLocaleString(language)}`;
}
