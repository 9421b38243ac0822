import { useLocale, useTranslations } from 'next-intl';
import type { Look } from '@/lib/games/autobattler/client/attention';
import { ITEMS } from '@/lib/games/autobattler/content/items';
import { CREATURES } from '@/lib/games/autobattler/content/monsters';

/** Says in words what a token shows. */
export function useUnitLabel(): (look: Look) => string {
  const t = useTranslations('autobattler.arena');
  const language = useLocale();
  return ({ kind, stars, items }) =>
    [
      CREATURES[kind].name[language],
      t('stars', { stars }),
      ...items.map((item) => ITEMS[item].name[language]),
    ].join(', ');
}
