import { useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import { api } from '@/lib/games/dungeon/client/coop/api';
import type { Room } from '@/lib/games/dungeon/contract';

/** The player's co-op runs. Empty until the server has said. */
export function useRooms() {
  const [rooms, setRooms] = useState<readonly Room[]>([]);

  useEffect(() => {
    api.list().then((reply) => reply.ok && setRooms(reply.data.rooms));
  }, []);

  return [rooms, setRooms] as const;
}

export function useRoomTexts() {
  const t = useTranslations('dungeon');
  return ({ partner, depth, difficulty, pvp, role }: Room) => ({
    title: partner ? t('coop.continue', { name: partner.name }) : t('coop.openRoom'),
    text: [
      t('hud.depth', { depth }),
      t(`difficulties.${difficulty}.name`),
      pvp && t('team.pvp'),
      t(`coop.roles.${role}`),
    ]
      .filter(Boolean)
      .join(' · '),
  });
}
