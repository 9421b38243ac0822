import { useTranslations } from 'next-intl';
import { timeControlText } from '@/lib/games/connect-four/client/online/clock-face';
import type { GameSummary } from '@/lib/games/connect-four/contract';

/** Such as "Rated · 2+2". */
export function useTermsText(): (game: Pick<GameSummary, 'rated' | 'timeControl'>) => string {
  const t = useTranslations('connect-four.terms');
  return ({ rated, timeControl }) =>
    `${t(rated ? 'rated' : 'casual')} · ${timeControl ? timeControlText(timeControl) : t('noClock')}`;
}
