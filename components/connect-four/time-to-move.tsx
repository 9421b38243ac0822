import { useTranslations } from 'next-intl';
import { useNow } from '@/components/ui/use-now';
import { HOUR, MINUTE } from '@/lib/platform/time';

/** What is left of a move that may take days. `deadline` is on this device's clock. */
export function TimeToMove({ deadline }: { deadline: number }) {
  const t = useTranslations('connect-four.seat');
  const left = Math.max(0, deadline - useNow(MINUTE / 2));
  const hours = Math.floor(left / HOUR);
  const parts = { days: Math.floor(hours / 24), hours: hours % 24 };
  return hours > 0
    ? t('daysLeft', parts)
    : t('minutesLeft', { minutes: Math.floor(left / MINUTE) });
}
