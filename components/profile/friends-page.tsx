'use client';

import { UserPlus, Users } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ComponentType, useState } from 'react';
import { useContactsWatch } from '@/components/shell/use-contacts-watch';
import { Button, ButtonLink } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { Invite } from '@/components/ui/invite';
import { Loaded } from '@/components/ui/loaded';
import { FailureNotice, Notice } from '@/components/ui/notice';
import { Empty, Panel } from '@/components/ui/panel';
import { ReadFailure } from '@/components/ui/read-failure';
import { useOnlineFriends } from '@/components/ui/use-online-friends';
import { useRead } from '@/components/ui/use-read';
import { client } from '@/lib/platform/browser/api';
import { friends, useContacts } from '@/lib/platform/browser/contacts';
import type { Failure } from '@/lib/platform/browser/http';
import { usePlayer } from '@/lib/platform/browser/player';
import type { Person } from '@/lib/platform/friends/contract';
import type { RoomKind } from '@/lib/platform/game-names';
import { foldName } from '@/lib/platform/typed-text';
import { ContactRow } from './contact-row';
import { RequestDialog } from './request-dialog';

const HOME = '/profile/friends';
const ORDER = ['incoming', 'friend', 'outgoing', 'blocked'];

interface FriendsPageProps {
  /** The player whose friend link led here. */
  readonly linkedId: string | undefined;
  readonly lanOrigin: string | undefined;
  /** The pages on which a game with a friend is opened. */
  readonly hosting: readonly { readonly game: RoomKind; readonly href: string }[];
  /** What a game shows beside each friend. */
  readonly besideFriend: ComponentType<{ id: string; name: string }>;
}

export function FriendsPage({
  linkedId,
  lanOrigin,
  hosting,
  besideFriend: Beside,
}: FriendsPageProps) {
  const t = useTranslations('profile.friends');
  const titleOf = useTranslations('titles');
  const playerId = usePlayer(({ player }) => player?.id);
  // With friends, every page watches already.
  useContactsWatch(usePlayer(({ hasFriends }) => hasFriends) ? undefined : playerId);
  const asked = useRead({ key: ['contacts'], load: friends.refresh });
  const online = useOnlineFriends();
  const invite = useTranslations('site.invite');
  const contacts = [...(useContacts()?.contacts ?? [])].sort(
    (a, b) => ORDER.indexOf(a.status) - ORDER.indexOf(b.status),
  );

  return (
    <div className="grid items-start gap-5 lg:grid-cols-2">
      <div className="flex min-w-0 flex-col gap-5">
        {asked.data && linkedId && linkedId !== playerId && <LinkedPlayer id={linkedId} />}
        <Panel title={t('title')}>
          <Loaded asked={asked}>
            {() =>
              contacts.length === 0 ? (
                <Empty icon={<Users />}>{t('none')}</Empty>
              ) : (
                <ul className="flex flex-col gap-3">
                  {contacts.map((contact) => (
                    <ContactRow
                      key={contact.id}
                      {...contact}
                      isOnline={online.data?.includes(contact.id)}
                    >
                      {contact.status === 'friend' && (
                        <Beside id={contact.id} name={contact.name} />
                      )}
                    </ContactRow>
                  ))}
                </ul>
              )
            }
          </Loaded>
          {asked.data && <ReadFailure read={online} text={invite('onlineUnread')} />}
        </Panel>
        {contacts.some(({ status }) => status === 'friend') && (
          <Panel title={t('play.title')} text={t('play.text')}>
            <div className="flex flex-wrap gap-3">
              {hosting.map(({ game, href }) => (
                <ButtonLink
                  key={game}
                  data-game={game}
                  look="primary"
                  href={href}
                  className="flex-auto"
                >
                  {titleOf(game)}
                </ButtonLink>
              ))}
            </div>
          </Panel>
        )}
      </div>
      <Panel title={t('add.title')}>
        <AddByName />
        <p className="text-muted text-sm">{t('add.link')}</p>
        <Invite path={`${HOME}/${playerId}`} lanOrigin={lanOrigin} />
      </Panel>
    </div>
  );
}

function AddByName() {
  const t = useTranslations('profile.friends.add');
  const [name, setName] = useState('');
  const [failure, setFailure] = useState<Failure | null>(null);
  const [blocked, setBlocked] = useState<Person>();

  async function add(): Promise<void> {
    const known = useContacts
      .getState()
      ?.contacts.find((each) => !each.isGuest && foldName(each.name) === foldName(name));
    if (known?.status === 'blocked') {
      return setBlocked(known);
    }
    const reply = await friends.add({ name });
    setFailure(reply.ok ? null : reply);
    setName(reply.ok ? '' : name);
  }

  return (
    <>
      <form
        className="grid items-end gap-3 min-[24rem]:grid-cols-[1fr_auto]"
        onSubmit={(event) => {
          event.preventDefault();
          add();
        }}
      >
        <TextField label={t('name')} autoComplete="off" value={name} onChange={setName} />
        <Button type="submit" look="primary">
          <UserPlus />
          {t('submit')}
        </Button>
      </form>
      <FailureNotice failure={failure} />
      {blocked && <RequestDialog person={blocked} onClose={() => setBlocked(undefined)} />}
    </>
  );
}

function LinkedPlayer({ id }: { id: string }) {
  const t = useTranslations('profile.friends.linked');
  const router = useRouter();
  const person = useRead(client.query('/api/friends/{id}', { params: { id } }));
  if (!person.data) {
    return person.failure?.status === 404 ? (
      <Notice tone="bad">{t('nobody')}</Notice>
    ) : (
      <ReadFailure read={person} text={t('unread')} />
    );
  }
  return <RequestDialog person={person.data} onClose={() => router.replace(HOME)} />;
}
