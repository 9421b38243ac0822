'use client';

import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { useStore } from 'zustand';
import { Button, IconButton } from '@/components/ui/button';
import type { Play } from '@/lib/games/match3/client/play';
import type { Theme } from '@/lib/games/match3/content/design';
import { BOOSTERS, type Booster } from '@/lib/games/match3/rules/boosters';
import styles from '../match3.module.css';
import { BoosterPicture } from './stock';

const BAR = 'flex h-15 items-center gap-2 rounded-2xl px-2 tight:h-12 tight:px-1';
const takeFocus = (bar: HTMLElement | null) =>
  bar?.querySelector('button')?.focus({ preventScroll: true });

/** A press only arms a booster. The question takes the bar's place, so that the board keeps still. */
export function BoosterBar({ play, skin }: { play: Play; skin: Theme }) {
  const t = useTranslations('match3.boosters');
  const [hasAny] = useState(() => BOOSTERS.some((booster) => play.boostersLeft(booster) > 0));
  const armed = useStore(play.store, (state) => state.armed);
  const isBusy = useStore(play.store, (state) => state.isBusy);

  if (armed) {
    return <Question {...{ play, skin }} booster={armed} />;
  }
  return (
    hasAny && (
      <fieldset aria-label={t('title')} className={clsx(styles.glass, BAR, 'min-w-0')}>
        {BOOSTERS.map((booster) => {
          const [count, isUsable] = [play.boostersLeft(booster), play.canBoost(booster)];
          const label = t('counted', { name: t(`${booster}.name`), count });
          return (
            <button
              key={booster}
              type="button"
              aria-label={label}
              title={label}
              aria-disabled={!isUsable}
              onClick={() => isUsable && !isBusy && play.arm(booster)}
              className="group flex h-12 flex-1 items-center justify-center gap-1 rounded-xl font-bold tabular-nums hover:bg-night-700 aria-disabled:text-muted tight:h-11"
            >
              <BoosterPicture
                booster={booster}
                skin={skin}
                className="size-10 group-aria-disabled:opacity-35 group-aria-disabled:grayscale tight:size-8"
              />
              {count}
            </button>
          );
        })}
      </fieldset>
    )
  );
}

function Question({ play, booster, skin }: { play: Play; booster: Booster; skin: Theme }) {
  const t = useTranslations();
  return (
    <div ref={takeFocus} className={clsx(BAR, 'border border-accent bg-night-800')}>
      <BoosterPicture
        booster={booster}
        skin={skin}
        className={clsx('size-9', booster !== 'hammer' && 'max-[23rem]:hidden landscape:hidden')}
      />
      <p
        role="status"
        className="min-w-0 flex-1 pl-1 font-semibold text-sm leading-tight tight:text-xs"
      >
        {t(`match3.boosters.${booster}.prompt`)}{' '}
        <span className="block font-normal text-[0.7rem] text-muted">
          {t('match3.boosters.unranked')}
        </span>
      </p>
      {booster !== 'hammer' && (
        <Button
          look="primary"
          className="min-h-11! px-2.5! text-sm shadow-none"
          onClick={() => play.boost(booster)}
        >
          {t('match3.boosters.use')}
        </Button>
      )}
      <IconButton label={t('site.common.cancel')} onClick={() => play.arm(null)}>
        <X />
      </IconButton>
    </div>
  );
}
