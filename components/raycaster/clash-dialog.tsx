'use client';

import { useTranslations } from 'next-intl';
import { useState, useTransition } from 'react';
import { FailureNotice } from '@/components/ui/notice';
import { Sheet } from '@/components/ui/sheet';
import type { Session } from '@/lib/games/raycaster/client/session';
import type { SavedGame } from '@/lib/games/raycaster/save-format';
import type { Failure } from '@/lib/platform/browser/http';
import type { Clash } from '@/lib/platform/browser/save-copy';
import { SaveSummary } from './save-row';
import { useSaveTexts } from './use-save-texts';

interface Props {
  readonly session: Session;
  readonly clash: Clash<SavedGame> & { readonly slot: string };
}

export function ClashDialog({ session, clash }: Props) {
  const t = useTranslations('raycaster.clash');
  const name = useSaveTexts().titleOf(clash.slot, clash.mine);
  const [failure, setFailure] = useState<Failure | null>(null);
  const [isBusy, startChoice] = useTransition();
  const choose = (side: 'mine' | 'theirs') =>
    startChoice(async () => setFailure((await session.saveStore.choose(clash.slot, side)) ?? null));
  return (
    <Sheet title={t('title')} lead={t('lead', { name })}>
      <div className="grid gap-3 sm:grid-cols-2">
        {(['mine', 'theirs'] as const).map((side) => (
          <button
            key={side}
            type="button"
            disabled={isBusy}
            onClick={() => choose(side)}
            className="min-w-0 rounded-2xl border-2 border-night-500 bg-night-900 p-3 text-left hover:border-accent"
          >
            <SaveSummary title={t(side)} save={clash[side]} />
          </button>
        ))}
      </div>
      <FailureNotice failure={failure} />
    </Sheet>
  );
}
