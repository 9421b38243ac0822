'use client';

import { redirect, useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { InviteFailure } from '@/components/shell/invite-failure';
import { JoinForm } from '@/components/shell/join-form';
import { LoadingScreen, MenuScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/dungeon/addresses';
import { api, client } from '@/lib/games/dungeon/client/coop/api';
import { Pair } from './pair';

/** Where an invite link leads. Opening it takes no seat, since messengers open links too. */
export function InvitationScreen({ code }: { code: string }) {
  const t = useTranslations('dungeon');
  const router = useRouter();
  const { data, failure, reload } = useRead(
    client.query('/api/dungeon/invitations/{code}', { params: { code } }),
  );

  async function join() {
    const reply = await api.join(code);
    if (reply.ok) {
      router.replace(addresses.room(reply.data.roomId));
    }
    return reply;
  }

  if (failure) {
    const own = { href: addresses.coop, label: t('coop.host') };
    return <InviteFailure {...{ failure, own }} codeHref={addresses.join} onRetry={reload} />;
  }
  if (!data) {
    return <LoadingScreen />;
  }
  const { roomId, hostName, depth, difficulty, pvp } = data;
  if (roomId) {
    redirect(addresses.room(roomId));
  }
  const terms = [
    depth > 0 && t('hud.depth', { depth }),
    t(`difficulties.${difficulty}.name`),
    pvp && t('team.pvp'),
  ];
  return (
    <MenuScreen title={t('coop.invited')}>
      <JoinForm label={t('coop.enter')} join={join}>
        <div className="flex items-center gap-x-5 gap-y-3 max-[24rem]:flex-col max-[24rem]:text-center">
          <Pair missing={1} />
          <p className="wrap-anywhere text-lg">
            {t('coop.invitedBy', { name: hostName })}
            <span className="mt-1 block text-muted text-sm">
              {terms.filter(Boolean).join(' · ')}
            </span>
          </p>
        </div>
      </JoinForm>
    </MenuScreen>
  );
}
