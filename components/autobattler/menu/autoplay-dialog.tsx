import { Eye, FastForward } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Choice } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { LAST_ROUND } from '@/lib/games/autobattler/rules/calendar';
import { useGame, usePlay } from '../context';

const SPANS = { one: 1, five: 5, all: LAST_ROUND };

export function AutoplayDialog({ onClose }: { onClose(): void }) {
  const t = useTranslations('autobattler.autoplay');
  const { session } = usePlay();
  const isAutoplayed = useGame(({ state }) => state.autoplayed);
  const [span, setSpan] = useState<keyof typeof SPANS>('five');

  function start(isWatched: boolean): void {
    onClose();
    if (isWatched) {
      session.setAutoplay(SPANS[span]);
    } else {
      session.order({ action: 'autoplay', rounds: SPANS[span] });
    }
  }

  return (
    <Dialog title={t('title')} onClose={onClose}>
      <p className="text-muted text-sm">{t('text')}</p>
      <Notice tone="info">{t(isAutoplayed ? 'uncounted' : 'warning')}</Notice>
      <Choice<keyof typeof SPANS>
        label={t('span')}
        value={span}
        onChange={setSpan}
        options={(['one', 'five', 'all'] as const).map((value) => ({ value, label: t(value) }))}
      />
      <div className="flex flex-wrap gap-3 *:flex-auto *:px-2">
        <Button onClick={() => start(false)}>
          <FastForward />
          {t('atOnce')}
        </Button>
        <Button look="primary" onClick={() => start(true)}>
          <Eye />
          {t('watch')}
        </Button>
      </div>
    </Dialog>
  );
}
