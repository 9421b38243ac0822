import { clsx } from 'clsx';
import { CircleCheck, Crown, Eye } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { useStore } from 'zustand';
import { Avatar } from '@/components/profile/avatar';
import { Panel } from '@/components/ui/panel';
import type { Member } from '@/lib/platform/parties/contract';
import { MAX_MEMBERS } from '@/lib/platform/parties/terms';
import { useParty } from './context';
import { MemberMenu } from './member-menu';

const ROW =
  'flex min-h-12 w-full items-center gap-2.5 rounded-xl px-2 py-1 text-left -outline-offset-3';

/** The evening's table. Pressing another member opens what can be done about them. */
export function Members() {
  const t = useTranslations('party.members');
  const { party, me } = useParty();
  const [chosenId, choose] = useState<string | null>(null);
  const chosen = party.members.find(({ id }) => id === chosenId);
  const count = t('count', { count: party.members.length, max: MAX_MEMBERS });

  return (
    <Panel title={t('title')} tools={<span className="pt-1 text-muted text-sm">{count}</span>}>
      <ol className="-m-2 grid grid-cols-[repeat(auto-fill,minmax(min(15rem,100%),1fr))] gap-x-3">
        {party.members
          .toSorted((a, b) => b.points - a.points)
          .map((member) => (
            <li key={member.id}>
              {me && member.id !== me.id ? (
                <button
                  type="button"
                  onClick={() => choose(member.id)}
                  className={`${ROW} hover:bg-night-700`}
                >
                  <MemberLine {...member} />
                </button>
              ) : (
                <div className={clsx(ROW, me && 'bg-night-700/60')}>
                  <MemberLine {...member} />
                </div>
              )}
            </li>
          ))}
      </ol>
      {chosen && <MemberMenu member={chosen} onClose={() => choose(null)} />}
    </Panel>
  );
}

function MemberLine({ id, name, points, isReady, isWatching, isAway }: Member) {
  const t = useTranslations('party.members');
  const { session, party } = useParty();
  const isConnected = useStore(session.store, ({ presence }) => presence[id]);
  const isThere = id === session.playerId || (isConnected ?? !isAway);
  const mark = 'size-5 shrink-0';

  return (
    <>
      <span className="relative shrink-0">
        <span className={clsx('block', !isThere && 'opacity-40')}>
          <Avatar id={id} />
        </span>
        {isThere && (
          <span className="absolute -right-1 -bottom-1 size-3.5 rounded-full border-2 border-night-800 bg-good" />
        )}
      </span>
      <span className="grid min-w-0 leading-tight">
        <bdi className="truncate font-bold">{name}</bdi>
        <span className={isThere ? 'sr-only' : 'text-muted text-xs'}>
          {t(isThere ? 'there' : 'away')}
        </span>
      </span>
      {id === party.hostId && (
        <Crown role="img" aria-label={t('host')} className={`${mark} text-warn`} />
      )}
      {isWatching && <Eye role="img" aria-label={t('watching')} className={`${mark} text-muted`} />}
      {isReady && !isWatching && (
        <CircleCheck role="img" aria-label={t('ready')} className={`${mark} text-good`} />
      )}
      <span className="title ml-auto pl-1 text-3xl">
        <span aria-hidden>{points}</span>
        <span className="sr-only">{t('points', { points })}</span>
      </span>
    </>
  );
}
