import { useFormatter } from 'next-intl';
import { useDurationText } from '@/components/ui/use-duration-text';

export function ratio(part: number, whole: number): number {
  return whole > 0 ? part / whole : 0;
}

/** How the charts and tables write their values. */
export function useFormats() {
  const format = useFormatter();
  return {
    number: (value: number) => format.number(value, { maximumFractionDigits: 1 }),
    percent: (share: number) => format.number(share, { style: 'percent' }),
    day: (day: string) => format.dateTime(new Date(day), { day: 'numeric', month: 'short' }),
    duration: useDurationText(),
  };
}
