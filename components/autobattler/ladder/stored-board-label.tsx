import { useTranslations } from 'next-intl';
import { tierOf } from '@/lib/games/autobattler/content/ladder';

/** Hangs below a scouted board's plaque. */
export function StoredBoardLabel({ rating }: { rating: number }) {
  const t = useTranslations('autobattler.ranked');
  return (
    <span className="-translate-x-1/2 pointer-events-none absolute top-full left-1/2 rounded-b-lg bg-warn px-2 text-[11px] text-night-950 leading-tight">
      {t('storedBy', { tier: t(`tiers.${tierOf(rating)}`) })}
    </span>
  );
}
