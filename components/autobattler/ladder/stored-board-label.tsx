import { useTranslations } from 'next-intl';
import { tierOf } from '@/lib/games/autobattler/content/ladder';

/** On a scouted board's plaque, in place of the bot's name and level. */
export function StoredBoardLabel({ rating }: { rating: number }) {
  const t = useTranslations('autobattler.ranked');
  return <span className="text-warn">{t('storedBy', { tier: t(`tiers.${tierOf(rating)}`) })}</span>;
}
