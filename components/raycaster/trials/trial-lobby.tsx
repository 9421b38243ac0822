'use client';

import { ArrowRight, CirclePlay, Ghost, Play, StepForward } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Leaderboard } from '@/components/leaderboard/leaderboard';
import { RunResult } from '@/components/leaderboard/run-result';
import { Button, ButtonLink, IconButton } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { FailureNotice, Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { MenuScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/raycaster/addresses';
import { mapOf } from '@/lib/games/raycaster/content/map-of';
import { TRIALS, type Trial } from '@/lib/games/raycaster/rules/courses';
import { GRADES } from '@/lib/games/raycaster/rules/outcome';
import { replayPath } from '@/lib/platform/runs/addresses';
import { clockText } from '@/lib/platform/time';
import { GradeBadge, GradedTime } from '../grade';
import { useLevelName } from '../use-save-texts';
import { ShareTrial, type TrialTime } from './share-trial';
import type { Attempt } from './trial-play';
import { useGhost } from './use-ghost';
import { trialClient, useTrials } from './use-trials';

interface TrialLobbyProps {
  readonly trial: Trial;
  /** The run that a link invites the player to race. */
  readonly ghostId: string | undefined;
  onPlay(attempt: Attempt): void;
}

interface PartProps extends TrialLobbyProps {
  readonly best: TrialTime | null;
  readonly hasOpenRun?: boolean;
}

export function TrialLobby(props: TrialLobbyProps) {
  const t = useTranslations('raycaster.trials');
  const { map } = props.trial;
  return (
    <MenuScreen title={`${t('one')} ${map}`} backHref={addresses.trials} isWide>
      <Loaded asked={useTrials()}>
        {(trials) => {
          const { best = null, hasOpenRun = false } =
            trials.find((trial) => trial.map === map) ?? {};
          return (
            <div className="grid items-start gap-4 md:grid-cols-2">
              <Overview {...props} best={best} hasOpenRun={hasOpenRun} />
              <Board {...props} best={best} />
            </div>
          );
        }}
      </Loaded>
    </MenuScreen>
  );
}

function Overview(props: PartProps) {
  const t = useTranslations('raycaster');
  const watch = useTranslations('daily')('watch');
  const { trial, best } = props;
  const { level, parSeconds } = trial.setup;
  const { aim } = mapOf(trial.setup);
  const next = TRIALS[TRIALS.indexOf(trial) + 1];
  return (
    <section className="panel flex min-w-0 flex-col gap-4 p-5 short:gap-3 short:p-4">
      <div>
        <h2 className="font-bold text-lg leading-tight">{useLevelName()(level)}</h2>
        <p className="text-muted text-sm">
          {t('trials.rules', { aim })}{' '}
          <span className="whitespace-nowrap">{t('run.par', { time: clockText(parSeconds) })}</span>
        </p>
      </div>
      <ul className="flex flex-wrap justify-between gap-2 text-sm tabular-nums">
        {GRADES.slice(0, -1).map(({ name, parShare }) => (
          <li key={name} className="flex items-center gap-1.5">
            <GradeBadge grade={name} />
            {clockText(parShare * parSeconds)}
          </li>
        ))}
      </ul>
      <div className="rounded-2xl bg-night-950/50 p-3 text-center short:py-2">
        <p className="text-muted text-sm">{t(best ? 'trials.best' : 'trials.noBest')}</p>
        {best && <GradedTime time={best.time} grade={best.grade} />}
      </div>
      <Start {...props} />
      {best && (
        <div className="grid grid-cols-2 gap-3 *:px-2">
          <ShareTrial map={trial.map} run={best} />
          <ButtonLink href={replayPath('raycaster', best.replayId)}>
            <CirclePlay />
            {watch}
          </ButtonLink>
        </div>
      )}
      {best && next && (
        <ButtonLink look="quiet" href={addresses.trial(next.map)}>
          {t('trials.next')}
          <ArrowRight />
        </ButtonLink>
      )}
    </section>
  );
}

function Start({ trial, ghostId, best, hasOpenRun, onPlay }: PartProps) {
  const t = useTranslations('raycaster.trials');
  const { ghost, isLoading, isGone, failure } = useGhost(ghostId ?? best?.replayId, trial.course);
  const hasGhost = ghost !== undefined || isLoading;
  return (
    <>
      {isGone && <Notice tone="info">{t('noGhost')}</Notice>}
      <FailureNotice failure={failure} />
      {hasOpenRun && (
        <Button onClick={() => onPlay({ best, ghostId: ghost?.id, resumes: true })}>
          <StepForward className="fill-current" />
          {t('resume')}
        </Button>
      )}
      {hasGhost && (
        <Button look="primary" isBusy={!ghost} onClick={() => onPlay({ best, ghostId: ghost?.id })}>
          <Ghost />
          <span className="wrap-anywhere">
            {ghost && (ghost.isMine ? t('raceOwn') : t('raceGhost', { name: ghost.name }))}
          </span>
        </Button>
      )}
      <Button
        look={hasGhost ? 'secondary' : 'primary'}
        onClick={() => onPlay({ best, ghostId: undefined })}
      >
        <Play className="fill-current" />
        {t(hasGhost ? 'alone' : 'start')}
      </Button>
    </>
  );
}

function Board({ trial: { map }, best, onPlay }: PartProps) {
  const t = useTranslations('raycaster.trials');
  return (
    <Panel title={useTranslations('daily.board')('title')} className="min-w-0">
      <Leaderboard
        queryFor={(query) =>
          trialClient.query('/api/raycaster/trials/{map}/leaderboard', { params: { map }, query })
        }
      >
        {(row) => (
          <>
            <RunResult game="raycaster" row={row} />
            <span className="-mr-2 -ml-1.5 *:text-accent">
              <IconButton
                label={row.isMe ? t('raceOwn') : t('raceGhost', { name: row.name })}
                onClick={() => onPlay({ best, ghostId: row.replayId })}
              >
                <Ghost />
              </IconButton>
            </span>
          </>
        )}
      </Leaderboard>
    </Panel>
  );
}
