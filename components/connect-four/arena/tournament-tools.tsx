import { Flag, Link2, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { use, useState } from 'react';
import { ActionDialog } from '@/components/ui/action-dialog';
import { Button, IconButton } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Invite } from '@/components/ui/invite';
import { LanOrigin } from '@/components/ui/lan-origin';
import { Notice } from '@/components/ui/notice';
import { addresses } from '@/lib/games/connect-four/addresses';
import { client } from '@/lib/games/connect-four/client/online/api';
import type { Tournament } from '@/lib/games/connect-four/contract';
import { usePlayer } from '@/lib/platform/browser/player';

export function TournamentTools({ tournament }: { tournament: Tournament }) {
  const { id, name, state, isOwn, hasCreator } = tournament;
  const t = useTranslations('connect-four.arena');
  const router = useRouter();
  const lanOrigin = use(LanOrigin);
  const isAdmin = usePlayer(({ player }) => player?.isAdmin);
  const [open, setOpen] = useState<'invite' | 'report' | 'remove' | null>(null);
  const [isReported, setReported] = useState(false);
  const close = () => setOpen(null);
  const params = { id };

  return (
    <>
      <div className="flex items-center gap-1">
        <Button className="flex-1 not-last:mr-2" onClick={() => setOpen('invite')}>
          <Link2 />
          {t(state === 'finished' ? 'share' : 'invite')}
        </Button>
        {hasCreator && !isOwn && (
          <IconButton label={t('report.title')} onClick={() => setOpen('report')}>
            <Flag />
          </IconButton>
        )}
        {(isAdmin || (isOwn && state === 'waiting')) && (
          <IconButton label={t('remove.title')} onClick={() => setOpen('remove')}>
            <Trash2 />
          </IconButton>
        )}
      </div>
      {isReported && <Notice tone="info">{t('report.done')}</Notice>}
      {open === 'invite' && (
        <Dialog isWide title={name} onClose={close}>
          <Invite path={addresses.tournament(id)} lanOrigin={lanOrigin} />
        </Dialog>
      )}
      {open === 'report' && (
        <ActionDialog
          title={t('report.title')}
          text={name}
          submit={t('report.submit')}
          action={() =>
            client.post('/api/connect-four/tournaments/{id}/report', { params, body: {} })
          }
          onDone={() => setReported(true)}
          onClose={close}
        />
      )}
      {open === 'remove' && (
        <ActionDialog
          isDestructive
          title={t('remove.title')}
          text={t('remove.text')}
          submit={t('remove.submit')}
          action={() => client.delete('/api/connect-four/tournaments/{id}', { params })}
          onDone={() => router.replace(addresses.tournaments)}
          onClose={close}
        />
      )}
    </>
  );
}
