import { clsx } from 'clsx';
import { ArrowRight, Eye, RotateCcw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Button } from '@/components/ui/button';
import { type Stage, stageOf } from '@/lib/games/connect-four/client/analysis/practice';
import type { AnalysisSession } from '@/lib/games/connect-four/client/analysis/session';
import {
  type AnalysisState,
  findingAt,
  type Practice,
} from '@/lib/games/connect-four/client/analysis/state';
import { Disc } from '../disc';

interface PracticeProps {
  readonly state: AnalysisState;
  readonly practice: Practice;
}

const isSettled = (stage: Stage): stage is 'right' | 'revealed' =>
  stage === 'right' || stage === 'revealed';

/** The task, and what came of the last try. */
export function PracticeStatus({ state, practice }: PracticeProps) {
  const t = useTranslations('connect-four.analysis.practice');
  const { tag, plies, index, found, missed } = practice;
  const stage = stageOf(state, practice);
  const ply = plies[index] ?? 0;
  const values = findingAt(state, ply)?.values ?? [];
  const goal = values.some((value) => value?.outcome === 'win') ? 'win' : 'draw';
  const wrong = stage === 'asking' ? missed : null;
  const tried = wrong ?? state.line[ply] ?? 0;
  const isMiss = wrong !== null || stage === 'wrong' || stage === 'unproved';
  const column = tried + 1;

  function remark(): string {
    if (stage === 'done') {
      return t('score', { found, count: plies.length });
    }
    if (isMiss) {
      return t('missed', { column, outcome: values[tried]?.outcome ?? 'unknown' });
    }
    if (isSettled(stage)) {
      return t('keeps', { column, goal });
    }
    return stage === 'checking'
      ? t('checking', { column })
      : t('played', { move: ply + 1, column });
  }

  const headline = isSettled(stage) || stage === 'done' ? t(stage) : t('find', { goal });
  return (
    <>
      <Disc tag={tag} className="size-11 shrink-0 short:size-9" />
      <div className="min-w-0">
        <p
          className={clsx(
            'title text-2xl leading-none sm:text-3xl',
            stage === 'right' && 'text-accent',
          )}
        >
          {headline}
        </p>
        <p className={clsx('text-sm', isMiss ? 'text-warn' : 'text-muted')}>{remark()}</p>
      </div>
    </>
  );
}

export function PracticeControls(props: PracticeProps & { session: AnalysisSession }) {
  const { state, practice, session } = props;
  const t = useTranslations('connect-four.analysis.practice');
  const stage = stageOf(state, practice);
  const { tag, plies, index } = practice;

  return (
    <>
      <div className="grid grid-cols-2 gap-3 *:px-2">
        {stage === 'done' ? (
          <Button onClick={() => session.practise(tag)}>
            <RotateCcw />
            {t('again')}
          </Button>
        ) : (
          <Button
            isBusy={stage === 'checking'}
            aria-disabled={isSettled(stage)}
            onClick={() => isSettled(stage) || session.reveal()}
          >
            <Eye />
            {t('solution')}
          </Button>
        )}
        {stage === 'done' ? (
          <Button look="primary" onClick={() => session.stopPractice()}>
            {t('stop')}
          </Button>
        ) : (
          <Button
            look={isSettled(stage) ? 'primary' : 'secondary'}
            // A double click must not skip the next mistake unseen.
            onClick={({ detail }) => detail < 2 && session.nextMistake()}
          >
            {t(isSettled(stage) ? 'next' : 'skip')}
            {isSettled(stage) && <ArrowRight />}
          </Button>
        )}
      </div>
      {stage !== 'done' && (
        <div className="flex items-center justify-between gap-3">
          <p className="text-muted text-sm">
            {t('progress', { number: index + 1, count: plies.length })}
          </p>
          <Button look="quiet" className="px-3!" onClick={() => session.stopPractice()}>
            {t('stop')}
          </Button>
        </div>
      )}
    </>
  );
}
