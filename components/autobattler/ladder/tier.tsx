import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Meter } from '@/components/ui/meter';
import { TIERS, type TierId, tierOf } from '@/lib/games/autobattler/content/ladder';

/** Light and dark, and a sign on a grid of 48, so that no tier differs by colour alone. */
const EMBLEMS: Readonly<Record<TierId, readonly [string, string, string]>> = {
  iron: ['#aab2c2', '#545c70', 'M24 18l6 6-6 6-6-6z'],
  bronze: ['#eaa56a', '#96562a', 'M15 25l9-7 9 7v6l-9-7-9 7z'],
  silver: ['#eef2fa', '#8794b0', 'M15 21l9-7 9 7v5l-9-7-9 7zm0 8l9-7 9 7v5l-9-7-9 7z'],
  gold: [
    '#ffdb62',
    '#b9800f',
    'M24 13l3.2 7 7.6.9-5.6 5.2 1.5 7.5-6.7-3.8-6.7 3.8 1.5-7.5-5.6-5.2 7.6-.9z',
  ],
  crystal: ['#9df1ff', '#2c8fc4', 'M18 16h12l5 6-11 13-11-13z'],
  master: ['#f0a8ff', '#8c35c2', 'M14 32l-1-14 6.5 5 4.5-9 4.5 9 6.5-5-1 14z'],
};

export function TierEmblem({ tier, className }: { tier: TierId; className: string }) {
  const [light, dark, sign] = EMBLEMS[tier];
  return (
    <svg aria-hidden viewBox="0 0 48 48" className={`shrink-0 ${className}`}>
      <path d="M24 1l20 11.5v23L24 47 4 35.5v-23z" fill={dark} />
      <path d="M24 1l20 11.5L4 35.5v-23z" fill={light} />
      <path d="M24 6l15.6 9v18L24 42 8.4 33V15z" className="fill-night-950" />
      <path d="M24 8l13.9 8v16L24 40l-13.9-8V16z" fill={dark} opacity={0.45} />
      <path d={sign} fill={light} />
    </svg>
  );
}

/** A rating with its tier, and the way to the next one. `children` follow the points. */
export function RatingCard({ rating, children }: { rating: number; children?: ReactNode }) {
  const t = useTranslations('autobattler.ranked');
  const tier = tierOf(rating);
  const index = TIERS.findIndex(([id]) => id === tier);
  const from = TIERS[index]?.[1] ?? 0;
  const next = TIERS[index + 1];
  return (
    <div className="flex items-center gap-4 text-left">
      <TierEmblem tier={tier} className="size-20 short:size-14" />
      <div className="grid min-w-0 flex-1 gap-1">
        <p className="flex flex-wrap items-baseline gap-x-3">
          <span className="title text-4xl" style={{ color: EMBLEMS[tier][0] }}>
            {t(`tiers.${tier}`)}
          </span>
          <span className="flex items-baseline gap-x-3">
            <b className="text-xl tabular-nums">{rating}</b>
            {children}
          </span>
        </p>
        <Meter share={next ? Math.max(0, rating - from) / (next[1] - from) : 1} />
        <p className="text-muted text-xs">
          {next ? t('toNext', { points: next[1] - rating, tier: t(`tiers.${next[0]}`) }) : t('top')}
        </p>
      </div>
    </div>
  );
}
