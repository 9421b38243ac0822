import { StepForward, Trash2, UserMinus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionDialog } from '@/components/ui/action-dialog';
import { IconButton } from '@/components/ui/button';
import { MenuCard } from '@/components/ui/menu-card';
import { ReadFailure } from '@/components/ui/read-failure';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/dungeon/addresses';
import { api, client, leaveRoom } from '@/lib/games/dungeon/client/coop/api';
import type { Room } from '@/lib/games/dungeon/contract';
import { useRoomTexts } from './use-room-texts';

export function RoomList() {
  const t = useTranslations('dungeon.coop');
  const textsOf = useRoomTexts();
  const list = useRead(client.query('/api/dungeon/rooms'));
  const rooms = list.data?.rooms ?? [];
  const setRooms = (changed: Room[]) => list.setData({ rooms: changed });
  const [leaving, setLeaving] = useState<Room | null>(null);
  const [freeing, setFreeing] = useState<Room | null>(null);

  return (
    <>
      <ReadFailure read={list} text={t('unread')} />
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
          <div className="flex flex-col">
            {room.role === 'host' && room.partner && (
              <IconButton
                label={`${t('freeSeat.action')}: ${room.partner.name}`}
                onClick={() => setFreeing(room)}
              >
                <UserMinus />
              </IconButton>
            )}
            <IconButton
              label={`${t(`leave.${room.role}.action`)}: ${textsOf(room).title}`}
              onClick={() => setLeaving(room)}
            >
              <Trash2 />
            </IconButton>
          </div>
        </div>
      ))}
      {freeing?.partner && (
        <ActionDialog
          isDestructive
          title={t('freeSeat.title', { name: freeing.partner.name })}
          text={t('freeSeat.text')}
          submit={t('freeSeat.action')}
          action={() => api.freeSeat(freeing.roomId)}
          onDone={() =>
            setRooms(rooms.map((room) => (room === freeing ? { ...room, partner: null } : room)))
          }
          onClose={() => setFreeing(null)}
        />
      )}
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
