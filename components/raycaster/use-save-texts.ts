import { useLocale, useTranslations } from 'next-intl';
import { kindOf } from '@/lib/games/raycaster/client/saves/save-store';
import { themeOf } from '@/lib/games/raycaster/content/campaign';
import { progressOf } from '@/lib/games/raycaster/progress';
import type { SavedGame } from '@/lib/games/raycaster/save-format';

export function useLevelName(): (level: number) => string {
  const t = useTranslations('raycaster');
  return (level) => t('level', { number: level + 1, name: t(`levels.${themeOf(level)}.name`) });
}

export function useSaveTexts() {
  const t = useTranslations('raycaster');
  const locale = useLocale();
  const levelName = useLevelName();
  return {
    titleOf(slot: string, { name, state }: SavedGame): string {
      const kind = kindOf(slot);
      return kind === 'named' ? name : t(`saves.kinds.${kind}`, { number: state.level + 1 });
    },
    /** Three short lines: where it is, how far it has got, and how it stands. */
    detailsOf: ({ state, savedAt }: SavedGame) => [
      `${levelName(state.level)} · ${t(`difficulties.${state.difficulty}`)}`,
      t('saves.progress', progressOf(state)),
      t('saves.standing', {
        health: Math.ceil(state.player.health),
        score: state.player.score,
        time: new Date(savedAt).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' }),
      }),
    ],
  };
}
