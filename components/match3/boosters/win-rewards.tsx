'use client';

import { useTranslations } from 'next-intl';
import { type SyntheticEvent, useState } from 'react';
import { Button } from '@/components/ui/button';
import type { Theme } from '@/lib/games/match3/content/design';
import type { Outlook } from '@/lib/games/match3/contract';
import { EmblemPicture } from '../painting';
import { ChestDialog } from './chest-dialog';
import { BoosterPicture } from './stock';

/** What a win has earned besides its stars. */
export function WinRewards({
  campaignId,
  outlook: { chest, gift, winStreak },
  skin,
}: {
  campaignId: number;
  outlook: Outlook;
  skin: Theme;
}) {
  const t = useTranslations('match3');
  const [isShown, setShown] = useState(false);
  const [isOpened, setOpened] = useState(false);
  return (
    <>
      {gift && winStreak && (
        <p
          role="status"
          className="flex items-center gap-2.5 rounded-2xl border border-warn/50 bg-night-900 px-3 py-1.5 font-semibold text-sm leading-tight"
        >
          <BoosterPicture booster={gift} skin={skin} className="size-9" />
          {t('result.gift', { count: winStreak, booster: t(`boosters.${gift}.name`) })}
        </p>
      )}
      {chest && !isOpened && (
        <Button className="border-2 border-warn" onClick={() => setShown(true)}>
          <EmblemPicture emblem="chest" skin={skin} className="size-9 animate-hop" />
          {t('chest.open')}
        </Button>
      )}
      {chest && isShown && (
        // React lets a dialog's `close` event bubble, which would close the result around it too.
        <div
          className="contents"
          {...{ onClose: (event: SyntheticEvent) => event.stopPropagation() }}
        >
          <ChestDialog
            {...{ campaignId, chest, skin }}
            onOpened={() => setOpened(true)}
            onClose={() => setShown(false)}
          />
        </div>
      )}
    </>
  );
}
