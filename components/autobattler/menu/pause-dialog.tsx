import { useTranslations } from 'next-intl';
import { Button, ButtonLink } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { addresses } from '@/lib/games/autobattler/addresses';
import { usePlay } from '../context';
import { Log } from '../hud/log';
import { Guide } from './guide';

export function PauseDialog() {
  const t = useTranslations('autobattler.menu');
  const { session } = usePlay();
  const resume = () => session.setPaused(false);
  return (
    <Dialog title={t('paused')} onClose={resume}>
      <div className="grid grid-cols-2 gap-3">
        <Button look="primary" onClick={resume}>
          {t('resume')}
        </Button>
        <ButtonLink href={addresses.menu}>{t('toMenu')}</ButtonLink>
      </div>
      <Log className="rounded-xl bg-night-950/60 px-3 py-2" />
      <Guide />
    </Dialog>
  );
}
