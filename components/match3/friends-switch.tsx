'use client';

import { UserPlus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { ButtonLink } from '@/components/ui/button';
import { Switch } from '@/components/ui/fields';
import { useContacts } from '@/lib/platform/browser/contacts';
import { usePlayer } from '@/lib/platform/browser/player';

/** Narrows a ranking to friends, and shows a player without any where to find them. */
export function FriendsSwitch(props: { value: boolean; onChange(value: boolean): void }) {
  const t = useTranslations('match3.ranking');
  const mayHaveFriends = usePlayer((state) => state.hasFriends);
  const hasFriends = useContacts(
    (known) => known?.contacts.some(({ status }) => status === 'friend') ?? mayHaveFriends,
  );
  return (
    <div className="grid">
      <Switch label={t('friendsOnly')} {...props} />
      {props.value && !hasFriends && (
        <ButtonLink look="quiet" href="/profile/friends">
          <UserPlus />
          {t('addFriends')}
        </ButtonLink>
      )}
    </div>
  );
}
