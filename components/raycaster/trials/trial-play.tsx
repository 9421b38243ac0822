'use client';

import { Ghost, RotateCcw, Trophy } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { useState } from 'react';
import { useStore } from 'zustand';
import { Button } from '@/components/ui/button';
import { LoadingScreen, MessageScreen } from '@/components/ui/screens';
import type { RaycasterRun } from '@/lib/games/raycaster/client/run-session';
import { runTimeText } from '@/lib/games/raycaster/progress';
import type { Trial } from '@/lib/games/raycaster/rules/courses';
import { resultOf } from '@/lib/games/raycaster/rules/outcome';
import type { Replay } from '@/lib/platform/runs/contract';
import { RunResult } from '../run-result';
import { SoloRun } from '../solo-run';
import { ShareTrial, type TrialTime } from './share-trial';
import { useGhost } from './use-ghost';

export interface Attempt {
  readonly ghostId: string | undefined;
  /** Takes up the run that was left open, instead of starting anew. */
  readonly resumes?: boolean;
  /** The player's own, before this run. */
  readonly best: TrialTime | null;
}

interface TrialPlayProps {
  readonly trial: Trial;
  readonly attempt: Attempt;
  onAgain(attempt: Attempt): void;
  onExit(): void;
}

export function TrialPlay(props: TrialPlayProps) {
  const t = useTranslations('raycaster.trials');
  const { attempt, onAgain, onExit } = props;
  const { ghost, isLoading, failure } = useGhost(attempt.ghostId, props.trial.course);
  // A later read of the replay must neither end the run nor start the level again.
  const [start, setStart] = useState<{ ghost: Replay | undefined }>();
  if (!start && (ghost || !attempt.ghostId)) {
    setStart({ ghost });
  }
  if (start) {
    return <Racing {...props} {...start} />;
  }
  return isLoading ? (
    <LoadingScreen />
  ) : (
    <MessageScreen
      picture={<Ghost />}
      title={t('ghostMissing')}
      text={failure?.message ?? t('noGhost')}
    >
      <Button look="primary" onClick={() => onAgain({ ...attempt, ghostId: undefined })}>
        {t('alone')}
      </Button>
      <Button onClick={onExit}>{t('toLobby')}</Button>
    </MessageScreen>
  );
}

interface RacingProps extends TrialPlayProps {
  readonly ghost: Replay | undefined;
}

function Racing(props: RacingProps) {
  return (
    <SoloRun
      course={props.trial.course}
      ghost={props.ghost}
      restart={!props.attempt.resumes}
      onExit={props.onExit}
    >
      {(run) => <Result {...props} run={run} />}
    </SoloRun>
  );
}

function Result({
  run,
  trial,
  attempt,
  ghost,
  onAgain,
  onExit,
}: RacingProps & { run: RaycasterRun }) {
  const t = useTranslations('raycaster.run');
  const outcome = useStore(run.proof, (proof) => proof.outcome);
  const { time, grade } = outcome ? resultOf(outcome) : {};
  const own = time && grade ? { replayId: run.opened.id, time, grade } : undefined;
  const { best, ghostId } = attempt;
  const isBest = own !== undefined && (!best || own.time < best.time);

  function runAgain(): void {
    const racesOwn = ghostId === best?.replayId;
    onAgain(isBest ? { best: own, ghostId: racesOwn ? own.replayId : ghostId } : { best, ghostId });
  }
  return (
    <RunResult run={run} onConfirm={runAgain}>
      <p className="flex flex-wrap justify-center gap-x-3 text-center font-semibold empty:hidden">
        {isBest && <span className="text-good">{t('newBest')}</span>}
        {own && ghost && <Gap time={own.time} ghost={ghost} />}
      </p>
      <div className="grid grid-cols-2 gap-3 *:px-2 *:even:last:col-span-full short:flex short:*:flex-1">
        <Button look="primary" className="col-span-full" onClick={runAgain}>
          <RotateCcw />
          {t('again')}
        </Button>
        {own && <ShareTrial map={trial.map} run={own} />}
        <Button onClick={onExit}>
          <Trophy />
          {t('onward')}
        </Button>
      </div>
    </RunResult>
  );
}

function Gap({ time, ghost }: { time: number; ghost: Replay }) {
  const t = useTranslations('raycaster');
  const locale = useLocale();
  const other = resultOf(ghost.outcome).time;
  if (other === null || other === time) {
    return null;
  }
  return (
    <span className="wrap-anywhere">
      {t(time < other ? 'run.ahead' : 'run.behind', {
        time: runTimeText(Math.abs(time - other), locale),
        name: ghost.isMine ? t('trials.ownGhost') : ghost.name,
      })}
    </span>
  );
}
