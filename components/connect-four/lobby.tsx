'use client';

import { clsx } from 'clsx';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { Button } from '@/components/ui/button';
import { Switch } from '@/components/ui/fields';
import { Invite } from '@/components/ui/invite';
import { HoppingDots, LoadingScreen, MenuScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/connect-four/addresses';
import { ConnectionNotices } from './connection-notices';
import type { OnlineProps } from './online-props';
import { useTermsText } from './use-terms-text';

export function Lobby({
  session,
  state,
  game,
  lanOrigin,
}: OnlineProps & { lanOrigin: string | undefined }) {
  const t = useTranslations('connect-four.lobby');
  const allowLabel = useTranslations('connect-four.watching')('allow');
  const router = useRouter();
  const termsText = useTermsText();
  const isChallenge = game.open || game.challenged !== null;

  async function close(): Promise<void> {
    if (await session.act('close-lobby')) {
      router.replace(addresses.online);
    }
  }

  if (!game.gameCode) {
    return <LoadingScreen text={t('watching', { name: game.players[0]?.name ?? '' })} />;
  }
  return (
    <MenuScreen
      title={t(isChallenge ? 'challengeTitle' : 'title')}
      backHref={isChallenge ? addresses.challenges : undefined}
      isWide
    >
      <div className="panel p-5 short:p-4 sm:p-8">
        {isChallenge && (
          <p className={clsx('wrap-anywhere text-lg', game.open && 'mb-4')}>
            {game.challenged ? t('challenged', { name: game.challenged }) : t('listed')}
            <span className="mt-1 block text-muted text-sm">
              {termsText(game)} · {t('mayLeave')}
            </span>
          </p>
        )}
        {!game.challenged && (
          <Invite
            code={game.gameCode}
            path={addresses.invite(game.gameCode)}
            lanOrigin={lanOrigin}
          />
        )}
        <div className="mt-4 grid border-night-600 border-t pt-3 short:mt-2 short:pt-1">
          <Switch
            label={allowLabel}
            value={!game.watchingOffBy}
            onChange={(isAllowed) => session.allowWatching(isAllowed)}
          />
        </div>
      </div>
      <ConnectionNotices state={state} game={game} />
      <div className="flex items-center justify-between gap-x-6 gap-y-2 max-sm:flex-col">
        <p role="status" className="flex items-center gap-4 text-muted text-sm">
          <HoppingDots />
          {t('waiting', game.fieldSize)}
        </p>
        <Button look="quiet" className="shrink-0" onClick={close}>
          {t('close')}
        </Button>
      </div>
    </MenuScreen>
  );
}
