'use client';

import { useTranslations } from 'next-intl';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { holdOff } from '@/components/ui/stray-presses';
import type { Play } from '@/lib/games/match3/client/play';
import type { Theme } from '@/lib/games/match3/content/design';
import { Objectives } from '../objectives';
import { BoosterPicture } from './stock';

/** Comes before the result, when the moves have run out and the player has a booster for that. */
export function MovesOffer({ play, skin }: { play: Play; skin: Theme }) {
  const t = useTranslations('match3');
  const { level, tally } = play.game;
  return (
    <Dialog title={t('result.outOfMoves')} isInsistent onClose={() => play.giveUp()}>
      <Objectives objectives={level.objectives} {...{ skin, tally }} />
      <p className="flex items-center gap-3 text-muted text-sm">
        <BoosterPicture booster="moves" skin={skin} className="size-14 tight:size-10" />
        {/* It takes the dialog's first focus, so that a key meant for the board spends nothing. */}
        <span tabIndex={-1} className="outline-none">
          {t('boosters.offerText', { count: play.boostersLeft('moves') })}
        </span>
      </p>
      <div ref={holdOff} className="grid gap-3">
        <Button look="primary" onClick={() => play.boost('moves')}>
          {t('boosters.offer')}
        </Button>
        <Button onClick={() => play.giveUp()}>{t('boosters.decline')}</Button>
      </div>
    </Dialog>
  );
}
