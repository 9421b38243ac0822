'use client';

import { Ban, Ellipsis, Flag, UserMinus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { ActionDialog } from '@/components/ui/action-dialog';
import { ActionRow } from '@/components/ui/action-row';
import { Button, IconButton } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { FailureNotice, Notice } from '@/components/ui/notice';
import { useAttempt } from '@/components/ui/use-attempt';
import { friends } from '@/lib/platform/browser/contacts';
import type { Contact } from '@/lib/platform/friends/contract';
import { Avatar } from './avatar';
import { BlockDialog, ReportDialog } from './contact-dialogs';

export function ContactRow({
  id,
  name,
  isGuest,
  status,
  isOnline,
  children,
}: Contact & { isOnline?: boolean; children?: ReactNode }) {
  const t = useTranslations('profile.friends');
  const site = useTranslations('site');
  const [open, setOpen] = useState<'menu' | 'remove' | 'block' | 'report' | null>(null);
  const [isReported, setReported] = useState(false);
  const { attempt, failure } = useAttempt();
  const close = () => setOpen(null);
  const removal = t(`remove.${status}`);

  return (
    <li className="flex flex-col gap-2">
      <div className="flex flex-wrap items-center gap-3">
        <Avatar id={id} />
        <p className="min-w-0 flex-1 text-muted text-sm">
          <strong className="block truncate text-base text-cream">{name}</strong>
          {t(`status.${status}`)}
          {isGuest && ` · ${t('guest')}`}
          {isOnline && (
            <span className="ml-2 font-medium text-good">● {site('invite.online')}</span>
          )}
        </p>
        {children && <div className="max-sm:order-last max-sm:w-full">{children}</div>}
        {status === 'incoming' && (
          <Button
            look="primary"
            className="max-sm:order-last max-sm:w-full"
            onClick={() => attempt(() => friends.add({ id }))}
          >
            {t('accept')}
          </Button>
        )}
        <IconButton label={t('more', { name })} onClick={() => setOpen('menu')}>
          <Ellipsis />
        </IconButton>
      </div>
      <FailureNotice failure={failure} />
      {isReported && <Notice tone="info">{site('contact.report.done')}</Notice>}

      {open === 'menu' && (
        <Dialog title={name} onClose={close}>
          <div className="flex flex-col">
            <ActionRow icon={<UserMinus />} label={removal} onClick={() => setOpen('remove')} />
            <ActionRow
              icon={<Flag />}
              label={site('contact.report.title')}
              onClick={() => setOpen('report')}
            />
            {status !== 'blocked' && (
              <ActionRow
                icon={<Ban />}
                label={site('contact.block.title')}
                isDestructive
                onClick={() => setOpen('block')}
              />
            )}
          </div>
        </Dialog>
      )}
      {open === 'remove' && (
        <ActionDialog
          title={removal}
          text={name}
          submit={removal}
          action={() => friends.remove(id)}
          onClose={close}
        />
      )}
      {open === 'block' && <BlockDialog id={id} name={name} onClose={close} />}
      {open === 'report' && (
        <ReportDialog id={id} name={name} onDone={() => setReported(true)} onClose={close} />
      )}
    </li>
  );
}
