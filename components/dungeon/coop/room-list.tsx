import { StepForward, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionDialog } from '@/components/ui/action-dialog';
import { IconButton } from '@/components/ui/button';
import { MenuCard } from '@/components/ui/menu-card';
import { addresses } from '@/lib/games/dungeon/addresses';
import { leaveRoom } from '@/lib/games/dungeon/client/coop/api';
import type { Room } from '@/lib/games/dungeon/contract';
import { useRooms, useRoomTexts } from './use-rooms';

export function RoomList() {
  const t = useTranslations('dungeon.coop');
  const textsOf = useRoomTexts();
  const [rooms, setRooms] = useRooms();
  const [leaving, setLeaving] = useState<Room | null>(null);

  return (
    <>
      {rooms.map((room, index) => (
        <div
          key={room.roomId}
          className="wrap-anywhere grid grid-cols-[1fr_auto] items-center gap-1"
        >
          <MenuCard
            isPrimary={index === 0}
            href={addresses.room(room.roomId)}
            icon={<StepForward />}
            {...textsOf(room)}
          />
          <IconButton
            label={`${t(`leave.${room.role}.action`)}: ${textsOf(room).title}`}
            onClick={() => setLeaving(room)}
          >
            <Trash2 />
          </IconButton>
        </div>
      ))}
      {leaving && (
        <ActionDialog
          isDestructive
          title={t(`leave.${leaving.role}.title`)}
          text={t(`leave.${leaving.role}.text`)}
          submit={t(`leave.${leaving.role}.action`)}
          action={() => leaveRoom(leaving.roomId)}
          onDone={() => setRooms(rooms.filter((room) => room !== leaving))}
          onClose={() => setLeaving(null)}
        />
      )}
    </>
  );
}
