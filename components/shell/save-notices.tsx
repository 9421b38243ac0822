'use client';

import { useTranslations } from 'next-intl';
import { useTransition } from 'react';
import { type StoreApi, useStore } from 'zustand';
import { Notice } from '@/components/ui/notice';
import type { SaveStatus } from '@/lib/platform/browser/save-slot';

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
