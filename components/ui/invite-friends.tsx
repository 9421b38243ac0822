'use client';

import { Check, Send } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { friends, useContacts, useContactsFailure } from '@/lib/platform/browser/contacts';
import type { Failure } from '@/lib/platform/browser/http';
import type { Contact } from '@/lib/platform/friends/contract';
import { LABEL } from './fields';
import { FailureNotice } from './notice';
import { ReadFailure } from './read-failure';
import { useOnlineFriends } from './use-online-friends';

/** A button for each of the player's friends, which sends them to `path`. Nothing without friends. */
export function InviteFriends({ path }: { path: string }) {
  const t = useTranslations('site.invite');
  const all = useContacts((known) => known?.contacts)?.filter(({ status }) => status === 'friend');
  const readFailure = useContactsFailure();

  if (!all?.length) {
    return (
      <ReadFailure read={{ failure: readFailure, reload: friends.refresh }} text={t('unread')} />
    );
  }
  return <FriendButtons all={all} path={path} />;
}

function FriendButtons({ all, path }: { all: readonly Contact[]; path: string }) {
  const t = useTranslations('site.invite');
  const online = useOnlineFriends();
  const [invited, setInvited] = useState<readonly string[]>([]);
  const [failure, setFailure] = useState<Failure | null>(null);

  async function invite(id: string): Promise<void> {
    const reply = await friends.invite(id, path);
    setFailure(reply.ok ? null : reply);
    setInvited((earlier) => (reply.ok ? [...earlier, id] : earlier));
  }

  return (
    <div className="flex flex-col gap-1.5">
      <span className={LABEL}>{t('friends')}</span>
      <div className="-m-1 flex max-h-28 flex-wrap gap-2 overflow-y-auto p-1">
        {all.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            aria-label={t(invited.includes(id) ? 'invited' : 'friend', { name })}
            aria-describedby={online.data?.includes(id) ? `online-${id}` : undefined}
            onClick={() => invite(id)}
            className="flex min-h-11 max-w-full items-center gap-2 rounded-full bg-night-700 px-4 font-semibold text-sm transition-colors hover:bg-night-600 [&>svg]:size-4 [&>svg]:shrink-0"
          >
            {invited.includes(id) ? (
              <Check className="text-good" />
            ) : (
              <Send className="text-accent" />
            )}
            <span className="truncate">{name}</span>
            {online.data?.includes(id) && (
              <span id={`online-${id}`} className="shrink-0 font-medium text-good text-xs">
                ● {t('online')}
              </span>
            )}
          </button>
        ))}
      </div>
      <ReadFailure read={online} text={t('onlineUnread')} />
      <FailureNotice failure={failure} />
    </div>
  );
}
