import { StepForward, Users } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { MenuCard } from '@/components/ui/menu-card';
import { ReadFailure } from '@/components/ui/read-failure';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/dungeon/addresses';
import { client } from '@/lib/games/dungeon/client/coop/api';
import { useRoomTexts } from './use-room-texts';

/** The ways into co-op from the game's menu, after its other cards. */
export function CoopCards({ children }: { children: ReactNode }) {
  const t = useTranslations('dungeon.coop');
  const textsOf = useRoomTexts();
  const list = useRead(client.query('/api/dungeon/rooms'));
  const latest = list.data?.rooms.find(({ partner, isOver }) => partner && !isOver);
  return (
    <div className="grid gap-4">
      <div className="grid grid-cols-2 gap-4 tight:hidden max-sm:hidden">
        {children}
        <MenuCard href={addresses.coop} icon={<Users />} title={t('title')} text={t('pitch')} />
      </div>
      {latest && (
        <MenuCard
          isPrimary
          href={addresses.room(latest.roomId)}
          icon={<StepForward />}
          {...textsOf(latest)}
        />
      )}
      <ReadFailure read={list} text={t('unread')} className="self-center" />
    </div>
  );
}
