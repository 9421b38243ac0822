import { Ban, Crown, Flag, UserMinus, UserRoundPlus, Volume2, VolumeX } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { BlockDialog, ReportDialog } from '@/components/profile/contact-dialogs';
import { ActionDialog } from '@/components/ui/action-dialog';
import { ActionRow } from '@/components/ui/action-row';
import { Dialog } from '@/components/ui/dialog';
import { FailureNotice, Notice } from '@/components/ui/notice';
import { client } from '@/lib/platform/browser/api';
import { friends, useContacts } from '@/lib/platform/browser/contacts';
import type { Failure, Reply } from '@/lib/platform/browser/http';
import type { Member } from '@/lib/platform/parties/contract';
import { useParty } from './context';

export function MemberMenu({ member, onClose }: { member: Member; onClose(): void }) {
  const { id, name, isMuted, isBlocked } = member;
  const t = useTranslations('party.member');
  const contact = useTranslations('site.contact');
  const { session, isHost } = useParty();
  const { params, show } = session;
  const status = useContacts((known) => known?.contacts.find((each) => each.id === id)?.status);
  const [step, setStep] = useState<'host' | 'remove' | 'block' | 'report' | null>(null);
  const [isReported, setReported] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);
  const back = () => setStep(null);

  async function act(request: Promise<Reply<unknown>>): Promise<void> {
    const reply = await request;
    setFailure(reply.ok ? null : reply);
    session.catchUp();
  }

  switch (step) {
    case 'host':
      return (
        <ActionDialog
          title={t('host.title')}
          text={t('host.text', { name })}
          submit={t('host.title')}
          action={() =>
            client.post('/api/parties/{id}/settings', { params, body: { hostId: id } }).then(show)
          }
          onClose={onClose}
        />
      );
    case 'remove':
      return (
        <ActionDialog
          title={t('remove.title')}
          text={t('remove.text', { name })}
          submit={t('remove.submit')}
          isDestructive
          action={() =>
            client
              .post('/api/parties/{id}/members/{playerId}/remove', {
                params: { ...params, playerId: id },
                body: {},
              })
              .then(show)
          }
          onClose={back}
        />
      );
    case 'block':
      return (
        <BlockDialog id={id} name={name} onDone={() => session.catchUp()} onClose={back}>
          <Notice tone="info">{t('blockNote')}</Notice>
        </BlockDialog>
      );
    case 'report':
      return <ReportDialog id={id} name={name} onDone={() => setReported(true)} onClose={back} />;
  }

  return (
    <Dialog title={name} onClose={onClose}>
      <div className="flex flex-col">
        {!isBlocked && (status === undefined || status === 'incoming') && (
          <ActionRow
            icon={<UserRoundPlus />}
            label={t('befriend')}
            onClick={() => act(friends.add({ id }))}
          />
        )}
        {isHost && (
          <ActionRow icon={<Crown />} label={t('host.title')} onClick={() => setStep('host')} />
        )}
        <ActionRow
          icon={isMuted ? <Volume2 /> : <VolumeX />}
          label={t(isMuted ? 'unmute' : 'mute')}
          onClick={() => act(friends.mute(id, !isMuted))}
        />
        <ActionRow
          icon={<Flag />}
          label={contact('report.title')}
          onClick={() => setStep('report')}
        />
        <ActionRow
          key={String(isBlocked)}
          icon={<Ban />}
          label={isBlocked ? t('unblock') : contact('block.title')}
          isDestructive={!isBlocked}
          onClick={() => (isBlocked ? act(friends.remove(id)) : setStep('block'))}
        />
        {isHost && (
          <ActionRow
            icon={<UserMinus />}
            label={t('remove.title')}
            isDestructive
            onClick={() => setStep('remove')}
          />
        )}
      </div>
      {status === 'outgoing' && <Notice tone="info">{t('requested')}</Notice>}
      {isReported && <Notice tone="info">{contact('report.done')}</Notice>}
      <FailureNotice failure={failure} />
    </Dialog>
  );
}
