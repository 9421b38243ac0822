'use client';

import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { useEffect, useState, useTransition } from 'react';
import { type StoreApi, useStore } from 'zustand';
import { Notice } from '@/components/ui/notice';
import type { SaveStatus } from '@/lib/platform/browser/save-slot';
import { SECOND } from '@/lib/platform/time';

const READING_TIME = 8 * SECOND;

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
            className="pointer-events-auto -m-3 p-3 font-bold text-cream underline disabled:opacity-50"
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

/** For a playfield: they make way once they have been read, unless play would be lost. */
export function BriefSaveNotices({ status }: { status: StoreApi<SaveStatus> }) {
  const { unsaved, unread, setAside } = useStore(status);
  const news = [unsaved, unread, setAside].filter(Boolean).join();
  const [read, setRead] = useState('');

  useEffect(() => {
    const timer = setTimeout(() => setRead(news), READING_TIME);
    return () => clearTimeout(timer);
  }, [news]);

  const isRead = read === news && unsaved !== 'nowhere';
  return (
    news && (
      <div className={clsx('flex flex-col gap-2', isRead && 'not-focus-within:sr-only')}>
        <SaveNotices status={status} />
      </div>
    )
  );
}
