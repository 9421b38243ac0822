import { useTranslations } from 'next-intl';
import { NO_NAME } from '@/lib/games/connect-four/no-name';

/** Words a name as the server gives it, which for a player who is gone is only a mark. */
export function useShownName(): (name: string) => string {
  const former = useTranslations('connect-four.names')('former');
  return (name) => (name === NO_NAME ? former : name);
}
