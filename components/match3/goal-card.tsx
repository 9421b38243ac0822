'use client';

import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { useId } from 'react';
import { Button } from '@/components/ui/button';
import type { Play } from '@/lib/games/match3/client/play';
import type { Theme } from '@/lib/games/match3/content/design';
import { BoosterPicture } from './boosters/stock';
import { LimitText } from './limit-text';
import { Objectives } from './objectives';

const takeFocus = (button: HTMLElement | null) => button?.focus({ preventScroll: true });

/** Lies over a new board. It is no modal dialog, so that the ways out of the level stay at hand. */
export function GoalCard({ play, skin, onClose }: { play: Play; skin: Theme; onClose(): void }) {
  const t = useTranslations('match3.goal');
  const titleId = useId();
  const { level, role } = play.stage;
  const isCrowded = level.objectives.length > 2;

  function startWithBomb(): void {
    onClose();
    play.arm('bomb');
  }

  return (
    <div data-goal-card className="absolute inset-0 z-10 flex items-center justify-center px-3">
      <div aria-hidden onClick={onClose} className="absolute inset-0 cursor-pointer touch-none" />
      <section
        aria-labelledby={titleId}
        className="panel relative grid w-full max-w-88 animate-rise gap-4 border-accent p-5 shadow-[0_0_4rem_2rem_#080a18b0] tight:gap-2 tight:p-3"
      >
        <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
          <h2 id={titleId} className="title text-4xl text-warn tight:text-3xl">
            {t('title')}
          </h2>
          <div className={clsx(isCrowded && 'tight:hidden')}>
            <LimitText level={level} isPeak={role === 'peak'} />
          </div>
        </div>
        <Objectives objectives={level.objectives} skin={skin} isDense isLarge />
        <div className="grid gap-2">
          <Button ref={takeFocus} look="primary" onClick={onClose}>
            {t('start')}
          </Button>
          {play.canBoost('bomb') && (
            <Button look="quiet" className="px-2 text-sm short:hidden" onClick={startWithBomb}>
              <BoosterPicture booster="bomb" skin={skin} className="size-8" />
              {t('bomb', { count: play.boostersLeft('bomb') })}
            </Button>
          )}
        </div>
      </section>
    </div>
  );
}
