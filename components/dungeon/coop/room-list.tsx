import { StepForward, Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { MenuCard } from '@/components/ui/menu-card';
import { FailureNotice } from '@/components/ui/notice';
import { useAttempt } from '@/components/ui/use-attempt';
import { addresses } from '@/lib/games/dungeon/addresses';
import { leaveRoom } from '@/lib/games/dungeon/client/coop/api';
import type { Room } from '@/lib/games/dungeon/contract';
import { useRooms, useRoomTexts } from './use-rooms';

export function RoomList() {
  const t = useTranslations('dungeon.coop');
  const textsOf = useRoomTexts();
  const [rooms, setRooms] = useRooms();
  const [leaving, setLeaving] = useState<Room | null>(null);

  function forget(): void {
    setRooms(rooms.filter((room) => room !== leaving));
    setLeaving(null);
  }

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
      {leaving && <LeaveDialog room={leaving} onLeft={forget} onClose={() => setLeaving(null)} />}
    </>
  );
}

function LeaveDialog({ room, onLeft, onClose }: { room: Room; onLeft(): void; onClose(): void }) {
  const t = useTranslations('dungeon.coop.leave');
  const { attempt, isBusy, failure } = useAttempt();
  return (
    <Dialog title={t(`${room.role}.title`)} onClose={onClose}>
      <p className="text-muted">{t(`${room.role}.text`)}</p>
      <FailureNotice failure={failure} />
      <Button onClick={onClose}>{t('keep')}</Button>
      <Button
        look="primary"
        isBusy={isBusy}
        onClick={async () => (await attempt(() => leaveRoom(room.roomId))) && onLeft()}
      >
        {t(`${room.role}.action`)}
      </Button>
    </Dialog>
  );
}
