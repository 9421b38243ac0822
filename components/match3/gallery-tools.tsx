'use client';

import { Heart } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { MouseEvent } from 'react';
import { Button } from '@/components/ui/button';
import { Switch } from '@/components/ui/fields';
import { FailureNotice } from '@/components/ui/notice';
import { isSecondClick } from '@/components/ui/stray-presses';
import { api } from '@/lib/games/match3/client/api';
import type { Challenge } from '@/lib/games/match3/contract';
import { useChange } from './use-change';

/** It would undo the first, if that was answered quickly. */
function dropSecondTap(event: MouseEvent): void {
  if (isSecondClick(event)) {
    event.stopPropagation();
  }
}

/** An author lists their level, and whoever has played it can like it. */
export function GalleryTools({
  challenge,
  reload,
}: {
  challenge: Challenge;
  reload(): Promise<unknown>;
}) {
  const t = useTranslations('match3');
  const { id, isMine, isListed, isLiked, likes, me } = challenge;
  const { change, failure, isBusy } = useChange(reload);
  return (
    <div className="contents" onClickCapture={dropSecondTap}>
      {isMine ? (
        <Switch
          label={t('ownLevel.list')}
          value={isListed}
          onChange={(value) => change(() => api.setListed(id, value))}
        />
      ) : (
        <Button
          aria-pressed={isLiked}
          // A result opens before the server has booked it.
          isBusy={isBusy || !me?.isFinished}
          onClick={() => change(() => api.setLiked(id, !isLiked))}
        >
          <Heart className={`text-bad ${isLiked ? 'fill-bad' : ''}`} />
          {t('ownLevel.like')} <span className="text-muted tabular-nums">{likes}</span>
        </Button>
      )}
      <FailureNotice failure={failure} />
    </div>
  );
}
