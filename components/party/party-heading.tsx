import { DoorOpen, Ellipsis, Lock, Tv, UserRoundPlus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionDialog } from '@/components/ui/action-dialog';
import { ActionRow } from '@/components/ui/action-row';
import { Button, IconButton } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { Switch } from '@/components/ui/fields';
import { Invite } from '@/components/ui/invite';
import { FailureNotice, Notice } from '@/components/ui/notice';
import { client } from '@/lib/platform/browser/api';
import { partyAddresses } from '@/lib/platform/parties/addresses';
import { useParty } from './context';
import { usePartyChange } from './use-party-change';

export function PartyHeading({ lanOrigin }: { lanOrigin: string | undefined }) {
  const t = useTranslations('party');
  const router = useRouter();
  const { session, party, me, isHost } = useParty();
  const { code, isLocked } = party;
  const { setOwn, setAsHost, failure } = usePartyChange();
  const [open, setOpen] = useState<'invite' | 'menu' | 'leave' | null>(null);
  const close = () => setOpen(null);

  return (
    <div className="flex items-center gap-1">
      <h1 className="title mr-auto flex items-center gap-2 whitespace-nowrap text-4xl sm:text-5xl">
        {t('title')}
        <span className="text-accent">
          {code.slice(0, 3)} {code.slice(3)}
        </span>
        {isLocked && (
          <Lock role="img" aria-label={t('menu.locked')} className="size-5 text-muted" />
        )}
      </h1>
      <Button
        aria-label={t('invite.button')}
        className="max-sm:px-3.5"
        onClick={() => setOpen('invite')}
      >
        <UserRoundPlus />
        <span className="max-sm:hidden">{t('invite.button')}</span>
      </Button>
      <IconButton label={t('menu.title')} onClick={() => setOpen('menu')}>
        <Ellipsis />
      </IconButton>

      {open === 'invite' && (
        <Dialog title={t('invite.title')} isWide onClose={close}>
          {isLocked && <Notice tone="info">{t('invite.locked')}</Notice>}
          <Invite code={code} path={partyAddresses.party(code)} lanOrigin={lanOrigin} />
        </Dialog>
      )}
      {open === 'menu' && (
        <Dialog title={t('menu.title')} onClose={close}>
          <div className="flex flex-col">
            <Switch
              label={t('menu.watch')}
              value={me?.isWatching ?? false}
              onChange={(isWatching) => setOwn({ isWatching })}
            />
            {isHost && (
              <Switch
                label={t('menu.lock')}
                value={isLocked}
                onChange={(value) => setAsHost({ isLocked: value })}
              />
            )}
            <ActionRow
              icon={<Tv />}
              label={t('menu.screen')}
              onClick={() => window.open(partyAddresses.screen(code))}
            />
            <ActionRow
              icon={<DoorOpen />}
              label={t('leave.title')}
              isDestructive
              onClick={() => setOpen('leave')}
            />
          </div>
          <FailureNotice failure={failure} />
        </Dialog>
      )}
      {open === 'leave' && (
        <ActionDialog
          title={t('leave.title')}
          text={t(isLocked ? 'leave.locked' : 'leave.text')}
          submit={t('leave.submit')}
          isDestructive
          action={() =>
            client.post('/api/parties/{id}/leave', { params: session.params, body: {} })
          }
          onDone={() => {
            router.replace('/');
            session.refresh();
          }}
          onClose={close}
        />
      )}
    </div>
  );
}
