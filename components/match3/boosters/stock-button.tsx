'use client';

import { CalendarDays, Flame, Gift } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { FailureNotice } from '@/components/ui/notice';
import { useAttempt } from '@/components/ui/use-attempt';
import { playSound } from '@/lib/canvas/audio';
import { sum } from '@/lib/engine/math';
import { api } from '@/lib/games/match3/client/api';
import { SOUNDS } from '@/lib/games/match3/client/sounds';
import type { Theme } from '@/lib/games/match3/content/design';
import type { Boosters } from '@/lib/games/match3/contract';
import { BOOSTERS } from '@/lib/games/match3/rules/boosters';
import { WINS_PER_GIFT } from '@/lib/games/match3/rules/rewards';
import { BoosterPicture, StockList } from './stock';

interface Props {
  readonly boosters: Boosters;
  readonly skin: Theme;
  onChange(boosters: Boosters): void;
}

/** The stock on the map. It opens what each booster does, and how more are earned. */
export function StockButton({ boosters, skin, onChange }: Props) {
  const t = useTranslations('match3.boosters');
  const [isOpen, setOpen] = useState(false);
  const { stock, gifts, winStreak, dayStreak } = boosters;
  const giftCount = sum(Object.values(gifts));
  return (
    <>
      <Button className="flex-1 px-2!" onClick={() => setOpen(true)}>
        <span className="max-sm:sr-only">{t('title')}</span>
        {BOOSTERS.map((booster) => (
          <span
            key={booster}
            role="img"
            aria-label={t('counted', { name: t(`${booster}.name`), count: stock[booster] })}
            className="flex items-center gap-0.5 text-sm tabular-nums"
          >
            <BoosterPicture booster={booster} skin={skin} className="size-7" />
            {stock[booster]}
          </span>
        ))}
        {giftCount > 0 && (
          <Gift role="img" aria-label={t('hasGifts')} className="animate-hop text-warn" />
        )}
      </Button>
      {isOpen && (
        <Dialog title={t('title')} onClose={() => setOpen(false)}>
          {giftCount > 0 && <CollectButton count={giftCount} onCollected={onChange} />}
          <StockList boosters={BOOSTERS} {...{ stock, skin }} />
          <div className="grid gap-2 text-muted text-sm *:flex *:gap-2.5 [&_svg]:size-5 [&_svg]:shrink-0 [&_svg]:text-warn">
            <p>
              <Flame />
              {t('winStreak', { every: WINS_PER_GIFT, count: winStreak })}
            </p>
            <p>
              <CalendarDays />
              {t('dayStreak', { count: dayStreak })}
            </p>
            <p>{t('terms')}</p>
          </div>
        </Dialog>
      )}
    </>
  );
}

function CollectButton({
  count,
  onCollected,
}: {
  count: number;
  onCollected(boosters: Boosters): void;
}) {
  const t = useTranslations('match3.boosters');
  const { attempt, isBusy, failure } = useAttempt();

  async function collect(): Promise<void> {
    const boosters = await attempt(api.collectGifts);
    if (boosters) {
      playSound(SOUNDS.chest);
      onCollected(boosters);
    }
  }

  return (
    <>
      <FailureNotice failure={failure} />
      <Button look="primary" isBusy={isBusy} onClick={collect}>
        <Gift />
        {t('collect', { count })}
      </Button>
    </>
  );
}
