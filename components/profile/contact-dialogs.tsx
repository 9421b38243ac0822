import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { ActionDialog } from '@/components/ui/action-dialog';
import { TextField } from '@/components/ui/fields';
import { friends } from '@/lib/platform/browser/contacts';
import { MAX_NOTE_LENGTH } from '@/lib/platform/typed-text';

interface ContactDialogProps {
  readonly id: string;
  readonly name: string;
  onDone?(): void;
  onClose(): void;
}

export function BlockDialog({ id, name, ...rest }: ContactDialogProps & { children?: ReactNode }) {
  const t = useTranslations('site.contact.block');
  return (
    <ActionDialog
      title={t('title')}
      text={t('text', { name })}
      submit={t('title')}
      isDestructive
      action={() => friends.block(id)}
      {...rest}
    />
  );
}

export function ReportDialog({ id, name, ...rest }: ContactDialogProps) {
  const t = useTranslations('site.contact.report');
  const [note, setNote] = useState('');
  return (
    <ActionDialog
      title={t('title')}
      text={t('text', { name })}
      submit={t('title')}
      action={() => friends.report(id, note)}
      {...rest}
    >
      <TextField label={t('note')} maxLength={MAX_NOTE_LENGTH} value={note} onChange={setNote} />
    </ActionDialog>
  );
}
