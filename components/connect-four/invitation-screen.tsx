'use client';

import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { InviteFailure } from '@/components/shell/invite-failure';
import { JoinForm } from '@/components/shell/join-form';
import { Button } from '@/components/ui/button';
import { FailureNotice } from '@/components/ui/notice';
import { LoadingScreen, MenuScreen } from '@/components/ui/screens';
import { useAttempt } from '@/components/ui/use-attempt';
import { type Read, useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/connect-four/addresses';
import { api, client } from '@/lib/games/connect-four/client/online/api';
import type { Game, Invitation } from '@/lib/games/connect-four/contract';
import { AlreadySeated } from './already-seated';
import { MiniBoard } from './mini-board';
import { nameOf } from './online-props';
import { OverLimitNotice } from './over-limit-notice';
import { useJoin } from './use-join';
import { useShownName } from './use-shown-name';
import { useTermsText } from './use-terms-text';

/** Where an invite link leads. Opening it takes no seat, since messengers open links too. */
export function InvitationScreen({ code }: { code: string }) {
  const t = useTranslations('connect-four');
  const read = useRead(client.query('/api/connect-four/invitations/{code}', { params: { code } }));
  const { join, ownLobbyId } = useJoin();
  const { data, failure } = read;

  async function takeSeat() {
    const reply = await join(code);
    if (!reply.ok && reply.code === 'game_full') {
      read.reload();
    }
    return reply;
  }

  if (failure?.code === 'game_full') {
    return <InvitationToWatch code={code} />;
  }
  if (!data || failure) {
    return <NoInvitation read={read} />;
  }
  const gameId = data.gameId ?? ownLobbyId;
  if (gameId) {
    return <AlreadySeated gameId={gameId} />;
  }
  return (
    <MenuScreen title={t('invitation.title')}>
      <JoinForm label={t('join.submit')} join={takeSeat}>
        <Preview game={{ ...data, rated: data.rated && !data.overLimit }}>
          {t('invitation.text', { name: data.hostName, ...data.fieldSize })}
        </Preview>
        {data.overLimit && <OverLimitNotice of="game" />}
      </JoinForm>
      {data.challengeId && <Decline gameId={data.challengeId} />}
    </MenuScreen>
  );
}

function Decline({ gameId }: { gameId: string }) {
  const t = useTranslations('connect-four.challenges');
  const router = useRouter();
  const { attempt, isBusy, failure } = useAttempt();

  async function decline(): Promise<void> {
    if (await attempt(() => api.closeLobby(gameId))) {
      router.replace(addresses.challenges);
    }
  }

  return (
    <>
      <FailureNotice failure={failure} />
      <Button look="quiet" isBusy={isBusy} onClick={decline}>
        {t('decline')}
      </Button>
    </>
  );
}

function InvitationToWatch({ code }: { code: string }) {
  const t = useTranslations('connect-four.invitation');
  const router = useRouter();
  const shownName = useShownName();
  const read = useRead(client.query('/api/connect-four/watch/{code}', { params: { code } }));
  const game = read.data;
  if (!game || read.failure) {
    return <NoInvitation read={read} />;
  }

  async function watch() {
    // The players may have gone on to a rematch while this page was open.
    const reply = await client.get('/api/connect-four/watch/{code}', { params: { code } });
    if (reply.ok) {
      router.replace(addresses.game(reply.data.id));
    }
    return reply;
  }

  const names = { first: shownName(nameOf(game, 1)), second: shownName(nameOf(game, 2)) };
  return (
    <MenuScreen title={t('watchTitle')}>
      <JoinForm label={t('watch')} join={watch}>
        <Preview game={game}>{t(game.ended ? 'played' : 'playing', names)}</Preview>
      </JoinForm>
    </MenuScreen>
  );
}

function Preview({ game, children }: { game: Invitation | Game; children: ReactNode }) {
  const t = useTranslations('connect-four.terms');
  const termsText = useTermsText();
  return (
    <div className="flex items-center gap-5">
      <MiniBoard
        size={game.fieldSize}
        moves={'moves' in game ? game.moves : []}
        className="size-16 shrink-0 min-[24rem]:size-28 short:size-16!"
      />
      <p className="wrap-anywhere text-lg">
        {children}
        <span className="mt-1 block text-muted text-sm">
          {termsText(game)} · {t(game.public ? 'public' : 'private')}
        </span>
      </p>
    </div>
  );
}

function NoInvitation({ read }: { read: Read<unknown> }) {
  const t = useTranslations('connect-four.create');
  return read.failure ? (
    <InviteFailure
      failure={read.failure}
      onRetry={read.reload}
      own={{ href: addresses.create, label: t('title') }}
      codeHref={addresses.join}
    />
  ) : (
    <LoadingScreen />
  );
}
