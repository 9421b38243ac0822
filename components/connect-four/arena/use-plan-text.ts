import { useTranslations } from 'next-intl';
import { timeControlText } from '@/lib/games/connect-four/client/online/clock-face';
import { POOLS, type Pool } from '@/lib/games/connect-four/rules/terms';

/** Such as "Blitz 2+2 · 20 minutes". */
export function usePlanText(): (pool: Pool, minutes: number) => string {
  const t = useTranslations('connect-four');
  return (pool, minutes) =>
    `${t(`pairing.${pool}`)} ${timeControlText(POOLS[pool])} · ${t('arena.minutes', { minutes })}`;
}
