import { clsx } from 'clsx';
import { Star, Timer } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { ProvedDaily } from '@/lib/games/dungeon/client/daily-seat';
import type { TwistId } from '@/lib/games/dungeon/content/daily';
import { scoreOf } from '@/lib/games/dungeon/rules/daily/outcome';
import { DAILY_TICKS } from '@/lib/games/dungeon/rules/daily/run';
import { TICKS_PER_SECOND } from '@/lib/games/dungeon/rules/time';
import { clockText } from '@/lib/platform/time';
import { PLATE } from '../hud/hud-button';
import { KeyMark } from '../hud/vitals';
import { usePlay, usePlayState } from '../use-play';
import { TWIST_ICONS } from './briefing';

const LAST_SECONDS = 60;
export const FIGURE = 'flex items-center gap-1 font-display text-2xl leading-none max-sm:text-xl';

/** The time left, the score and what is at stake, in place of the souls. */
export function DailyPlate({ run }: { run: ProvedDaily }) {
  const t = useTranslations('dungeon.daily');
  const kinds = useTranslations('daily.kinds');
  const play = usePlay();
  const seconds = usePlayState(({ tick }) => Math.ceil((DAILY_TICKS - tick) / TICKS_PER_SECOND));
  const score = usePlayState(() => scoreOf(run.state));
  const hasKey = usePlayState((state) => state.hasKey);
  const time = clockText(seconds);

  // Given up, or ended by the server: the rules know of neither.
  const isOver = useStore(run.proof, (proof) => proof.isOver);
  useEffect(() => {
    if (isOver && play.world.run.status === 'playing') {
      play.open('dead');
    }
  }, [isOver, play]);

  return (
    <div className={clsx(PLATE, 'grid max-w-[calc(100vw-12rem)] gap-0.5 px-2 py-1')}>
      <div className="flex flex-wrap items-center gap-x-2">
        <span
          role="timer"
          aria-label={t('timeLeft', { time })}
          className={clsx(FIGURE, 'sm:min-w-15', seconds <= LAST_SECONDS && 'text-bad')}
        >
          <Timer className="size-4" />
          {time}
        </span>
        <Score score={score} />
        <KeyMark hasKey={hasKey} />
      </div>
      <p className="flex flex-wrap items-center gap-x-1 font-semibold text-xs">
        <span className="text-accent">{kinds(run.opened.kind)}</span>·
        <TwistName twist={run.state.setup.twist} />
      </p>
    </div>
  );
}

export function Score({ score }: { score: number }) {
  const t = useTranslations('dungeon.daily');
  const format = useFormatter();
  return (
    <span role="img" aria-label={t('score', { score })} className={FIGURE}>
      <Star className="size-4 fill-current text-warn" />
      {format.number(score)}
    </span>
  );
}

export function TwistName({ twist }: { twist: TwistId }) {
  const t = useTranslations('dungeon.daily.twists');
  const Icon = TWIST_ICONS[twist];
  return (
    <span className="flex items-center gap-1">
      <Icon className="size-3" />
      {t(`${twist}.name`)}
    </span>
  );
}
