'use client';

import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionDialog } from '@/components/ui/action-dialog';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { friends, useContacts } from '@/lib/platform/browser/contacts';
import type { Contact, Person } from '@/lib/platform/friends/contract';

/** Offers what a request to this player would do, given how the two stood when it opened. */
export function RequestDialog({ person, onClose }: { person: Person; onClose(): void }) {
  const t = useTranslations('profile.friends.linked');
  const { id, name } = person;
  const [status] = useState<Contact['status'] | 'stranger'>(
    () => useContacts.getState()?.contacts.find((each) => each.id === id)?.status ?? 'stranger',
  );

  if (status === 'friend' || status === 'outgoing') {
    return (
      <Dialog title={name} onClose={onClose}>
        <p className="wrap-anywhere text-muted">{t(`${status}.text`, { name })}</p>
        <Button look="primary" onClick={onClose}>
          {t('done')}
        </Button>
      </Dialog>
    );
  }
  return (
    <ActionDialog
      title={t('title')}
      text={t(`${status}.text`, { name })}
      submit={t(`${status}.submit`)}
      action={() => friends.add({ id })}
      onClose={onClose}
    />
  );
}
