'use client';

import { ArrowRight, CalendarDays, CirclePlay, Dumbbell, Play, StepForward } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Leaderboard } from '@/components/leaderboard/leaderboard';
import { RunResult } from '@/components/leaderboard/run-result';
import { Button, ButtonLink } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { ShareResult } from '@/components/ui/share-result';
import { Stepper } from '@/components/ui/stepper';
import { client } from '@/lib/platform/browser/api';
import type { DailyView } from '@/lib/platform/dailies/contract';
import { addDays } from '@/lib/platform/dailies/streak';
import type { GameName } from '@/lib/platform/game-names';
import { dailyPath, replayPath } from '@/lib/platform/runs/addresses';
import { StreakChip } from './streak-chip';
import { useDayText, useTimeLeft } from './use-day';

interface PartProps {
  readonly game: GameName;
  readonly daily: DailyView;
}

interface DailyLobbyProps extends PartProps {
  /** The game's introduction. */
  readonly children: ReactNode;
  onPlay(): void;
  onNextDay(): void;
}

export function DailyLobby({ game, daily, children, onPlay, onNextDay }: DailyLobbyProps) {
  const t = useTranslations('daily');
  const dayText = useDayText();
  const tToday = useTranslations('today');
  const timeLeft = useTimeLeft(daily, onNextDay);
  const { day, own, state } = daily;
  const isToday = day === daily.today;
  const pastNote = daily.isPlayable ? 'pastDay' : 'unplayed';
  return (
    <div className="grid items-start gap-4 md:grid-cols-2">
      <section className="panel flex min-w-0 flex-col gap-4 short:gap-3 p-5 short:p-4">
        <div className="flex flex-wrap items-center justify-between gap-2">
          <div>
            <h2 className="font-bold text-lg leading-tight">{t('title')}</h2>
            <p className="text-muted text-sm">
              {isToday ? tToday('nextIn', { time: timeLeft }) : dayText(day)}
            </p>
          </div>
          <StreakChip days={daily.streak} />
        </div>
        {own ? <OwnResult game={game} daily={daily} own={own} /> : children}
        <PlayButton daily={daily} onPlay={onPlay} />
        {state === 'open' && (
          <p className="text-muted text-sm">{t(isToday ? 'oneTry' : pastNote)}</p>
        )}
        {!isToday && (
          <ButtonLink href={dailyPath(game)}>
            <CalendarDays />
            {t('toToday')}
          </ButtonLink>
        )}
        {daily.unfinished.map((run) => (
          <ButtonLink key={run.day} href={run.path}>
            <StepForward />
            {t('unfinished', { date: dayText(run.day) })}
          </ButtonLink>
        ))}
      </section>
      <DayBoard key={day} game={game} daily={daily} />
    </div>
  );
}

function PlayButton({ daily, onPlay }: Pick<DailyLobbyProps, 'daily' | 'onPlay'>) {
  const t = useTranslations('daily');
  const { state } = daily;
  if (state === 'started' || (state === 'open' && daily.day === daily.today)) {
    return (
      <Button look="primary" className="sticky bottom-3" onClick={onPlay}>
        <Play className="fill-current" />
        {t(state === 'open' ? 'start' : 'continue')}
      </Button>
    );
  }
  return (
    daily.isPlayable && (
      <Button onClick={onPlay}>
        <Dumbbell />
        {t(daily.hasOpenPractice ? 'continuePractice' : 'practise')}
      </Button>
    )
  );
}

function OwnResult({ game, daily, own }: PartProps & { own: NonNullable<DailyView['own']> }) {
  const t = useTranslations('daily');
  const titles = useTranslations('titles');
  const overview = useTranslations('today')('overview');
  const title = t('dailyOf', { date: useDayText()(daily.day) });
  const path = replayPath(game, own.replayId);
  return (
    <>
      <div className="animate-rise rounded-2xl bg-night-950/50 px-4 py-5 short:py-3 text-center">
        <p className="text-muted text-sm">{t('yourResult')}</p>
        <p className="title text-4xl text-accent short:text-3xl">{own.result}</p>
        {!own.isRemoved && (
          <p className="mt-1 font-semibold text-sm">{t('points', { points: own.points })}</p>
        )}
      </div>
      {own.isRemoved ? (
        <Notice tone="info">{t('removed')}</Notice>
      ) : (
        <div className="grid grid-cols-2 gap-3">
          <ShareResult
            text={t('shareLine', { game: titles(game), title, result: own.result })}
            path={path}
          />
          <ButtonLink href={path}>
            <CirclePlay />
            {t('watch')}
          </ButtonLink>
        </div>
      )}
      <ButtonLink look="primary" href={daily.next?.path ?? '/today'}>
        {daily.next ? t('nextDaily', { game: titles(daily.next.game) }) : overview}
        <ArrowRight />
      </ButtonLink>
    </>
  );
}

function DayBoard({ game, daily }: PartProps) {
  const t = useTranslations('daily');
  const dayText = useDayText();
  const today = useTranslations('today')('title');
  const [day, setDay] = useState(daily.day);
  return (
    <Panel title={t('board.title')} className="min-w-0">
      <Stepper
        earlierLabel={t('board.earlier')}
        laterLabel={t('board.later')}
        isLatest={day === daily.today}
        onStep={(direction) => setDay(addDays(day, direction))}
      >
        {day === daily.today ? today : dayText(day)}
      </Stepper>
      <Leaderboard
        queryFor={(query) =>
          client.query('/api/dailies/{game}/{day}/leaderboard', { params: { game, day }, query })
        }
      >
        {(row) => <RunResult game={game} row={row} />}
      </Leaderboard>
    </Panel>
  );
}
