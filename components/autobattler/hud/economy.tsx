'use client';

import { clsx } from 'clsx';
import { ChevronsUp, Dices, Flame, Lock, LockOpen, Snowflake } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { isLocked } from '@/lib/games/autobattler/client/session';
import { rerollCost, xpCost, xpNeeded } from '@/lib/games/autobattler/rules/economy';
import { Price } from '../art';
import { useExplained, useGame, usePlay } from '../context';
import { useIncome } from '../details/income-details';
import { useShows } from '../lesson/use-lesson';
import motionStyles from '../motion.module.css';
import controlsStyles from './controls.module.css';

export function Economy() {
  const t = useTranslations('autobattler.economy');
  const { session } = usePlay();
  const holding = useGame((game) => game.holding);
  const isBusy = useGame(isLocked);
  const { level, xp, isShopLocked } = holding;
  const needed = xpNeeded(level);
  const shows = useShows();

  return (
    <div className={controlsStyles.economy}>
      <div className={clsx(controlsStyles.level, !shows('level') && 'invisible')}>
        <p className="mb-0.5 flex flex-wrap items-baseline justify-between gap-x-1 whitespace-nowrap leading-none">
          <span
            key={level}
            className={clsx(
              motionStyles.pop,
              'title text-xl max-[23rem]:text-base max-[23rem]:leading-none',
            )}
          >
            {t('level', { level })}
          </span>
          <span className="text-[0.7rem] text-muted tabular-nums">
            {needed > 0 ? `${xp}/${needed}` : t('highest')}
          </span>
        </p>
        <div
          role="progressbar"
          aria-label={t('xp')}
          aria-valuenow={xp}
          aria-valuemax={needed}
          className="h-2 overflow-hidden rounded-full bg-night-950 ring-1 ring-night-600"
        >
          <div
            className="h-full rounded-full bg-accent transition-[width]"
            style={{ width: `${needed > 0 ? (xp / needed) * 100 : 100}%` }}
          />
        </div>
      </div>
      <Purse />
      {shows('reroll') && (
        <div data-part="reroll" className={controlsStyles.services}>
          {shows('rest') && (
            <Service action="buy_xp" gold={xpCost(holding)} icon={<ChevronsUp />} />
          )}
          <Service action="reroll" gold={rerollCost(holding)} icon={<Dices />} />
          <button
            type="button"
            aria-label={t('lock')}
            title={t('lock')}
            aria-pressed={isShopLocked}
            aria-disabled={isBusy}
            onClick={() => session.order({ action: 'lock' })}
            className={controlsStyles.key}
          >
            {isShopLocked ? <Lock /> : <LockOpen />}
          </button>
        </div>
      )}
    </div>
  );
}

function Purse() {
  const t = useTranslations('autobattler.economy');
  const gold = useGame(({ holding }) => holding.gold);
  const streak = useGame(({ state }) => state.streak);
  const { total } = useIncome();
  const shows = useShows();
  const StreakIcon = streak < 0 ? Snowflake : Flame;
  return (
    <button
      type="button"
      {...useExplained({ type: 'income' })}
      aria-label={`${t('purse', { gold, income: total })}, ${t(streak < 0 ? 'losses' : 'wins', { count: Math.abs(streak) })}`}
      className={controlsStyles.purse}
    >
      <Price
        key={gold}
        gold={gold}
        className={clsx(motionStyles.pop, 'text-2xl max-[23rem]:text-base')}
      />
      {shows('level') && <span className="font-semibold text-good text-xs">+{total}</span>}
      {shows('rest') && (
        <span
          className={clsx(
            'flex items-center font-bold text-xs',
            streak > 0 && 'text-warn',
            streak < 0 && 'text-accent',
            streak === 0 && 'text-muted',
          )}
        >
          <StreakIcon className="size-3.5" />
          {Math.abs(streak)}
        </span>
      )}
    </button>
  );
}

function Service({
  action,
  gold,
  icon,
}: {
  action: 'buy_xp' | 'reroll';
  gold: number;
  icon: ReactNode;
}) {
  const t = useTranslations('autobattler.economy');
  const { session } = usePlay();
  const isBusy = useGame(isLocked);
  const isTooDear = useGame(({ holding }) => holding.gold < gold);
  return (
    <button
      type="button"
      aria-disabled={isBusy}
      data-dear={isTooDear}
      onClick={() => session.order({ action })}
      className={clsx(controlsStyles.key, controlsStyles.service)}
    >
      {icon}
      {t(action)} <Price gold={gold} />
    </button>
  );
}
