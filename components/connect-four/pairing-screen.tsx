'use client';

import { Bot } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useCallback, useEffect } from 'react';
import { useStore } from 'zustand';
import { useLifetime } from '@/components/shell/use-lifetime';
import { Button, ButtonLink } from '@/components/ui/button';
import { FailureNotice } from '@/components/ui/notice';
import { LoadingScreen, MenuScreen } from '@/components/ui/screens';
import { useNow } from '@/components/ui/use-now';
import { addresses } from '@/lib/games/connect-four/addresses';
import { minutesAndSeconds } from '@/lib/games/connect-four/client/online/clock-face';
import { PairingSession } from '@/lib/games/connect-four/client/online/pairing-session';
import { standInFor } from '@/lib/games/connect-four/rules/pairing';
import { POOLS, type Pool } from '@/lib/games/connect-four/rules/terms';
import { SECOND } from '@/lib/platform/time';
import { Disc } from './disc';
import { useTermsText } from './use-terms-text';

const BOT_OFFER_AFTER = 15 * SECOND;

export function PairingScreen({ pool }: { pool: Pool }) {
  const session = useLifetime(
    useCallback((signal: AbortSignal) => new PairingSession(pool, signal), [pool]),
  );
  return session ? <Search session={session} pool={pool} /> : <LoadingScreen />;
}

function Search({ session, pool }: { session: PairingSession; pool: Pool }) {
  const t = useTranslations('connect-four');
  const router = useRouter();
  const termsText = useTermsText();
  const { gameId, rating, since, failure } = useStore(session.store);
  const now = useNow(since === null ? null : SECOND / 2);
  const waitedMs = since === null ? null : Math.max(0, now - since);
  const isLonely = waitedMs === null || waitedMs >= BOT_OFFER_AFTER;
  const bot = rating !== null && isLonely ? standInFor(rating) : null;

  useEffect(() => {
    if (gameId) {
      router.replace(addresses.game(gameId));
    }
  }, [gameId, router]);

  if (gameId) {
    return <LoadingScreen text={t('pairing.found')} />;
  }
  return (
    // Opening this page starts a search, so every way out takes it out of the history.
    <MenuScreen title={t('pairing.title')}>
      <div className="panel flex flex-col items-center gap-3 p-6 text-center short:gap-1 short:p-3">
        <div aria-hidden className="flex items-center gap-2 min-[24rem]:gap-5">
          <Disc tag={1} className="size-20 short:size-12" />
          <span className="title w-20 text-5xl text-muted">{minutesAndSeconds(waitedMs ?? 0)}</span>
          <span
            className={`title grid size-20 place-items-center rounded-full border-4 border-night-500 border-dashed text-5xl text-muted short:size-12 ${since === null ? '' : 'animate-pulse'}`}
          >
            ?
          </span>
        </div>
        <p role="status" className="font-bold text-lg">
          {t(since === null ? 'pairing.resting' : 'pairing.searching')}
        </p>
        <p className="text-muted text-sm">
          {termsText({ rated: true, daysPerMove: null, timeControl: POOLS[pool] })}
          {rating !== null && ` · ${t('pairing.near', { rating: String(rating) })}`}
        </p>
        {since === null && (
          <Button look="primary" onClick={() => session.search()}>
            {t('pairing.again')}
          </Button>
        )}
      </div>
      <FailureNotice failure={failure} />
      <div aria-live="polite" className="flex flex-col gap-3 empty:hidden">
        {bot && (
          <>
            <p className="text-center text-muted text-sm">{t('pairing.nobody')}</p>
            <ButtonLink
              look="primary"
              replace
              href={addresses.gameAgainst(bot)}
              className="animate-rise"
            >
              <Bot />
              {t('pairing.playBot', { name: t(`local.${bot}.name`) })}
            </ButtonLink>
          </>
        )}
      </div>
      <ButtonLink look="quiet" replace href={addresses.online} className="self-center">
        {t('pairing.cancel')}
      </ButtonLink>
    </MenuScreen>
  );
}
