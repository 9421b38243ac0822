import { useTranslations } from 'next-intl';
import type { Room } from '@/lib/games/dungeon/contract';

export function useRoomTexts() {
  const t = useTranslations('dungeon');
  return ({ partner, depth, difficulty, pvp, role, isOver }: Room) => ({
    title: partner
      ? t(isOver ? 'coop.again' : 'coop.continue', { name: partner.name })
      : t('coop.openRoom'),
    text: [
      isOver ? t('coop.over') : t('hud.depth', { depth }),
      t(`difficulties.${difficulty}.name`),
      pvp && t('team.pvp'),
      t(`coop.roles.${role}`),
    ]
      .filter(Boolean)
      .join(' · '),
  });
}
