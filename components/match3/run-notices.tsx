'use client';

import { useTranslations } from 'next-intl';
import { useStore } from 'zustand';
import { Notice } from '@/components/ui/notice';
import type { Runs } from '@/lib/games/match3/client/runs';

export function RunNotices({ runs }: { runs: Runs }) {
  const t = useTranslations('match3.trouble');
  const { unsent, refusal, wasSuperseded, wasDamaged, wasTakenBack } = useStore(runs.status);
  return (
    <>
      {unsent && <Notice tone="offline">{t(unsent)}</Notice>}
      {refusal && (
        <Notice tone="bad">
          {refusal.status === 404 ? t('gone') : t('turnedDown', { reason: refusal.message ?? '' })}
        </Notice>
      )}
      {wasSuperseded && <Notice tone="info">{t('superseded')}</Notice>}
      {wasTakenBack && <Notice tone="info">{t('takenBack')}</Notice>}
      {wasDamaged && <Notice tone="bad">{t('damaged')}</Notice>}
    </>
  );
}
