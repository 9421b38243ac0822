import { useTranslations } from 'next-intl';
import { directionOf, EXIT_SIGNS, NO_TRACK } from '@/lib/games/match3/rules/tracks';

/** Words a cell's conveyor or portal for screen readers. */
export function useTrackName(): (sign: string) => string | undefined {
  const t = useTranslations('match3.board');
  return (sign) => {
    const direction = directionOf(sign);
    if (direction) {
      return t(`belts.${direction}`);
    }
    const end = EXIT_SIGNS.includes(sign) ? 'exit' : 'entrance';
    return sign === NO_TRACK ? undefined : t(end, { letter: sign.toUpperCase() });
  };
}
