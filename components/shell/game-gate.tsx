'use client';

import { Ban, Wrench } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { MessageScreen } from '@/components/ui/screens';
import { identifyAgain, usePlayer } from '@/lib/platform/browser/player';
import type { GameName } from '@/lib/platform/game-names';
import { useBanText } from './use-ban-text';
import { useRecheck } from './use-recheck';

/** Takes a game's place for a banned player, and while the game is closed. */
export function GameGate({ game, children }: { game: GameName; children: ReactNode }) {
  const t = useTranslations('site');
  const banText = useBanText();
  const isAdmin = usePlayer(({ player }) => player?.isAdmin);
  const note = usePlayer(
    ({ closedGames }) => closedGames.find((closed) => closed.game === game)?.note,
  );
  const isShutOut = note !== undefined && !isAdmin;
  useRecheck(isShutOut);

  if (banText) {
    return (
      <MessageScreen picture={<Ban />} title={t('banned.title')} text={banText}>
        <ButtonLink href="/profile">{t('profile.title')}</ButtonLink>
      </MessageScreen>
    );
  }
  if (isShutOut) {
    return (
      <MessageScreen picture={<Wrench />} title={t('closed.title')} text={note || t('closed.text')}>
        <ButtonLink look="primary" href="/">
          {t('common.toHub')}
        </ButtonLink>
        <Button onClick={identifyAgain}>{t('common.retry')}</Button>
      </MessageScreen>
    );
  }
  return (
    <>
      {note !== undefined && (
        <div className="pointer-events-none fixed bottom-2 left-2 z-40">
          <Notice tone="info">{t('closed.forAdmin')}</Notice>
        </div>
      )}
      {children}
    </>
  );
}
