import { useFormatter } from 'next-intl';
import { HOUR, MINUTE, SECOND } from '@/lib/platform/time';

const UNITS = [
  { unit: 'hour', ms: HOUR },
  { unit: 'minute', ms: MINUTE },
] as const;

/** Words a duration in the largest unit that it fills, such as "3.5 hrs". */
export function useDurationText(): (millis: number) => string {
  const format = useFormatter();
  return (millis) => {
    const { unit, ms } = UNITS.find((each) => millis >= each.ms) ?? { unit: 'second', ms: SECOND };
    const maximumFractionDigits = unit !== 'second' && millis < 10 * ms ? 1 : 0;
    return format.number(millis / ms, { style: 'unit', unit, maximumFractionDigits });
  };
}
