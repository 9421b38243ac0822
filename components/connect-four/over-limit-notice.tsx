import { useTranslations } from 'next-intl';
import { Notice } from '@/components/ui/notice';
import { RATED_GAMES_A_DAY } from '@/lib/games/connect-four/rules/rated';

export function OverLimitNotice({ of }: { of: 'game' | 'rematch' }) {
  const t = useTranslations('connect-four.rating');
  return <Notice tone="info">{t('overLimit', { of, games: RATED_GAMES_A_DAY })}</Notice>;
}
