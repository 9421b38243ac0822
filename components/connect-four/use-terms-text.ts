import { useTranslations } from 'next-intl';
import { timeControlText } from '@/lib/games/connect-four/client/online/clock-face';
import type { GameSummary } from '@/lib/games/connect-four/contract';

type Terms = Pick<GameSummary, 'rated' | 'timeControl' | 'daysPerMove'>;

/** Such as "Rated · 2+2". */
export function useTermsText(): (game: Terms) => string {
  const t = useTranslations('connect-four.terms');
  return ({ rated, timeControl, daysPerMove: days }) => {
    const untimed = days ? t('days', { days }) : t('noClock');
    return `${t(rated ? 'rated' : 'casual')} · ${timeControl ? timeControlText(timeControl) : untimed}`;
  };
}
