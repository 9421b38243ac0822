'use client';

import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Notice } from '@/components/ui/notice';
import { MAX_NAMED_SAVES } from '@/lib/games/raycaster/client/saves/save-store';
import type { Session } from '@/lib/games/raycaster/client/session';
import type { SavedGame } from '@/lib/games/raycaster/save-format';
import { SaveSummary } from './save-row';

/** Asks what becomes of the unfinished game, before another takes its place. */
export function ReplaceDialog({ session, current }: { session: Session; current: SavedGame }) {
  const t = useTranslations('raycaster');
  const [isFull, setFull] = useState(false);
  const name = session.saveStore.freeName(t('replace.name'));
  return (
    <Dialog title={t('replace.title')} onClose={() => session.cancelReplacing()}>
      <p className="-mt-2 text-muted text-sm">{t('replace.lead')}</p>
      <p className="rounded-2xl bg-night-900 px-3 py-2">
        <SaveSummary title={t('saves.kinds.current')} save={current} />
      </p>
      {isFull && <Notice tone="bad">{t('saves.full', { max: MAX_NAMED_SAVES })}</Notice>}
      <div className="grid gap-3 short:grid-cols-[1fr_auto]">
        <Button look="primary" onClick={() => setFull(!session.finishReplacing(name))}>
          {t('replace.keep', { name })}
        </Button>
        <Button onClick={() => session.finishReplacing()}>{t('replace.discard')}</Button>
      </div>
    </Dialog>
  );
}
