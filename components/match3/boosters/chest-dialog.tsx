'use client';

import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { FailureNotice } from '@/components/ui/notice';
import { useAttempt } from '@/components/ui/use-attempt';
import { playSound } from '@/lib/canvas/audio';
import { api } from '@/lib/games/match3/client/api';
import { SOUNDS } from '@/lib/games/match3/client/sounds';
import type { Theme } from '@/lib/games/match3/content/design';
import { BOOSTERS } from '@/lib/games/match3/rules/boosters';
import { type Chest, LEVELS_PER_CHEST, STARS_PER_CHEST } from '@/lib/games/match3/rules/rewards';
import styles from '../match3.module.css';
import { EmblemPicture } from '../painting';
import { StockList } from './stock';

interface Props {
  readonly campaignId: number;
  readonly chest: Chest;
  readonly skin: Theme;
  onOpened(): void;
  onClose(): void;
}

export function ChestDialog({ campaignId, chest, skin, onOpened, onClose }: Props) {
  const t = useTranslations('match3.chest');
  const { number, stars, contents } = chest;
  const [state, setState] = useState(chest.state);
  const { attempt, isBusy, failure } = useAttempt();
  const last = number * LEVELS_PER_CHEST;

  async function open(): Promise<void> {
    if (await attempt(() => api.openChest(campaignId, number))) {
      setState('opened');
      playSound(SOUNDS.chest);
      onOpened();
    }
  }

  // The press that brought the dialog up was the one to open it.
  const openIfReady = useEffectEvent(() => state === 'ready' && open());
  useEffect(() => {
    openIfReady();
  }, []);

  return (
    <Dialog title={t('title', { number })} onClose={onClose}>
      <div className="flex items-center gap-4">
        <EmblemPicture
          key={state}
          emblem={state === 'opened' ? 'openChest' : 'chest'}
          skin={skin}
          className={clsx('size-28 tight:size-16', state !== chest.state && styles.pop)}
        />
        <p role="status" className="text-muted text-sm">
          {t(state, { first: last - LEVELS_PER_CHEST + 1, last, needed: STARS_PER_CHEST, stars })}
        </p>
      </div>
      {state !== 'ready' && (
        <StockList
          boosters={BOOSTERS.filter((booster) => contents[booster] > 0)}
          stock={contents}
          skin={skin}
        />
      )}
      <FailureNotice failure={failure} />
      {state === 'ready' ? (
        <Button look="primary" isBusy={isBusy} onClick={open}>
          {t('open')}
        </Button>
      ) : (
        <Button look="primary" onClick={onClose}>
          {t('done')}
        </Button>
      )}
    </Dialog>
  );
}
