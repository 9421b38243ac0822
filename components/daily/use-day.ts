import { useFormatter } from 'next-intl';
import { useEffect, useState } from 'react';
import { useNow } from '@/components/ui/use-now';
import { clockText, MINUTE, SECOND } from '@/lib/platform/time';

export function useDayText(): (day: string) => string {
  const format = useFormatter();
  return (day) => format.dateTime(new Date(day), { day: 'numeric', month: 'long' });
}

/**
 * The time to the next day as `h:mm`, from the server's answer, since a device's clock may be wrong.
 * `onNextDay` is called once it has come.
 */
export function useTimeLeft(answer: { readonly msLeft: number }, onNextDay: () => unknown): string {
  const now = useNow(5 * SECOND);
  const [endsAt, setEndsAt] = useState(() => Date.now() + answer.msLeft);
  useEffect(() => setEndsAt(Date.now() + answer.msLeft), [answer]);

  const isOver = now >= endsAt;
  useEffect(() => {
    if (isOver) {
      onNextDay();
    }
  }, [isOver, onNextDay]);

  const minutes = Math.max(0, Math.ceil((endsAt - Math.max(now, endsAt - answer.msLeft)) / MINUTE));
  // Hours and minutes are written like minutes and seconds.
  return `${clockText(minutes)}\u00a0h`;
}
