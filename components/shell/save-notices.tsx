'use client';

import { clsx } from 'clsx';
import { CircleAlert, Info, SaveOff, WifiOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useTransition } from 'react';
import { type StoreApi, useStore } from 'zustand';
import { Notice } from '@/components/ui/notice';
import type { SaveStatus } from '@/lib/platform/browser/save-slot';

const ICONS = {
  here: { Icon: WifiOff, colour: 'text-warn' },
  unknown: { Icon: WifiOff, colour: 'text-warn' },
  full: { Icon: SaveOff, colour: 'text-warn' },
  nowhere: { Icon: SaveOff, colour: 'text-bad' },
  newer: { Icon: CircleAlert, colour: 'text-bad' },
  damaged: { Icon: Info, colour: 'text-muted' },
  clash: { Icon: Info, colour: 'text-muted' },
};

/** Says what could not be read, what is not saved yet, and what had to be set aside. */
export function SaveNotices({ status }: { status: StoreApi<SaveStatus> }) {
  const t = useTranslations('site');
  const { unsaved, unread, setAside, retry } = useStore(status);
  const [isRetrying, startRetry] = useTransition();
  const isNewer = unread === 'newer';
  return (
    <>
      {setAside && <Notice tone="info">{t(`saves.${setAside}`)}</Notice>}
      {/* Once the game has something unsaved, that notice says the rest. */}
      {unread && (isNewer || !unsaved) && (
        <Notice tone={isNewer ? 'bad' : 'offline'}>
          {t(`saves.${unread}`)}{' '}
          <button
            type="button"
            disabled={isRetrying}
            onClick={() => (isNewer ? location.reload() : startRetry(retry))}
            className="-m-3 p-3 font-bold text-cream underline disabled:opacity-50"
          >
            {t(isNewer ? 'saves.reload' : 'common.retry')}
          </button>
        </Notice>
      )}
      {unsaved && (
        <Notice tone={unsaved === 'full' ? 'bad' : 'offline'}>{t(`saves.${unsaved}`)}</Notice>
      )}
    </>
  );
}

/** For a playfield, which a notice would cover. The game's pause menu has the full text. */
export function SaveIcon({ status }: { status: StoreApi<SaveStatus> }) {
  const t = useTranslations('site.saves');
  const news = useStore(status, ({ unsaved, unread, setAside }) => unsaved ?? unread ?? setAside);
  if (!news) {
    return null;
  }
  const { Icon, colour } = ICONS[news];
  return (
    <Icon
      role="img"
      aria-hidden={false}
      aria-label={t(news)}
      className={clsx('size-4 shrink-0', colour)}
    />
  );
}
