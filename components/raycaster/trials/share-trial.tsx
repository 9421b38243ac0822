'use client';

import { useLocale, useTranslations } from 'next-intl';
import { ShareResult } from '@/components/ui/share-result';
import type { TrialView } from '@/lib/games/raycaster/contract';
import { runTimeText } from '@/lib/games/raycaster/progress';
import { replayPath } from '@/lib/platform/runs/addresses';

export type TrialTime = NonNullable<TrialView['best']>;

/** The link leads to the replay, and from there to a race against its ghost. */
export function ShareTrial({ map, run }: { map: string; run: TrialTime }) {
  const t = useTranslations('raycaster');
  const text = useTranslations('daily')('shareLine', {
    game: t('card.title'),
    title: `${t('trials.one')} ${map}`,
    result: `${runTimeText(run.time, useLocale())} · ${run.grade}`,
  });
  return <ShareResult text={text} path={replayPath('raycaster', run.replayId)} />;
}
