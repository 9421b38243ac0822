'use client';

import { useTranslations } from 'next-intl';
import { type StoreApi, useStore } from 'zustand';
import { Notice } from '@/components/ui/notice';
import type { SaveStatus } from '@/lib/platform/browser/save-slot';

/** Says what is not saved yet, and what had to be set aside. */
export function SaveNotices({ status }: { status: StoreApi<SaveStatus> }) {
  const t = useTranslations('site.saves');
  const { unsaved, setAside } = useStore(status);
  return (
    <>
      {setAside && <Notice tone="info">{t(setAside)}</Notice>}
      {unsaved && <Notice tone={unsaved === 'full' ? 'bad' : 'offline'}>{t(unsaved)}</Notice>}
    </>
  );
}
