import { useTranslations } from 'next-intl';
import { use } from 'react';
import { useRoundParts } from '@/components/party/in-round';
import { Button, ButtonLink } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { addresses } from '@/lib/games/autobattler/addresses';
import { useGame, usePlay } from '../context';
import { Log } from '../hud/log';
import { VariantContext } from '../variant';
import { Guide } from './guide';

export function PauseDialog() {
  const t = useTranslations('autobattler.menu');
  const { session } = usePlay();
  const back = useRoundParts()?.back;
  const exits = use(VariantContext)?.exits;
  const resume = () => session.setPaused(false);
  const isShared = useGame(({ state }) => state.table !== null);
  const isRanked = useGame(({ state }) => state.ranked !== null);
  const tRanked = useTranslations('autobattler.ranked');
  return (
    <Dialog title={t(isShared ? 'open' : 'paused')} onClose={resume}>
      {isShared && <p className="text-muted text-sm">{(isRanked ? tRanked : t)('absence')}</p>}
      <div className="grid grid-cols-2 gap-3">
        <Button
          look={back ? undefined : 'primary'}
          className={exits ? 'col-span-full' : undefined}
          onClick={resume}
        >
          {t('resume')}
        </Button>
        {exits ?? back ?? <ButtonLink href={addresses.menu}>{t('toMenu')}</ButtonLink>}
      </div>
      <Log className="rounded-xl bg-night-950/60 px-3 py-2" />
      <Guide />
    </Dialog>
  );
}
