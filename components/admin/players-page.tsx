'use client';

import { SearchX } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import { Avatar } from '@/components/profile/avatar';
import { PageLink } from '@/components/ui/button';
import { Choice, TextField } from '@/components/ui/fields';
import { Empty } from '@/components/ui/panel';
import { useTimeText } from '@/components/ui/use-time-text';
import { client } from '@/lib/admin/api';
import type { ListedPlayer } from '@/lib/admin/moderation/contract';
import { CsvButton } from './csv-button';
import { Heading } from './heading';
import { PagedList } from './paged-list';
import { PlayerTags } from './player-tags';

const FILTERS = ['all', 'admins', 'banned'] as const;
const TYPING_PAUSE_MS = 250;

export function PlayersPage() {
  const t = useTranslations('admin.players');
  const address = useSearchParams();
  const [typed, setTyped] = useState(address.get('q') ?? '');
  const [q, setSearch] = useState(typed);
  const [only, setOnly] = useState(FILTERS.find((each) => each === address.get('only')) ?? 'all');
  const search = { q, only: only === 'all' ? undefined : only };

  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  // In the address, the search is still there after Back.
  useEffect(() => {
    const query = new URLSearchParams({ ...(q && { q }), ...(only !== 'all' && { only }) });
    history.replaceState(null, '', `${location.pathname}${query.size > 0 ? `?${query}` : ''}`);
  }, [q, only]);

  return (
    <>
      <Heading title={t('title')}>
        <CsvButton table="players" isWhole />
      </Heading>
      <div className="panel flex flex-col gap-4 p-4 sm:p-5">
        <div className="grid gap-3 sm:grid-cols-[1fr_20rem]">
          <TextField
            type="search"
            label={t('search')}
            maxLength={100}
            value={typed}
            onChange={setTyped}
          />
          <Choice
            label={t('show')}
            value={only}
            options={FILTERS.map((value) => ({ value, label: t(value) }))}
            onChange={(chosen) => setOnly(chosen)}
          />
        </div>
        <PagedList
          key={`${only} ${q}`}
          pageAfter={(cursor) =>
            client.query('/api/admin/players', { query: { ...search, cursor } })
          }
          whenEmpty={<Empty icon={<SearchX />}>{t('none')}</Empty>}
        >
          {(players) => (
            <ul className="-mx-2 grid gap-x-4 md:grid-cols-2">
              {players.map((player) => (
                <PlayerRow key={player.id} {...player} />
              ))}
            </ul>
          )}
        </PagedList>
      </div>
    </>
  );
}

function PlayerRow(player: ListedPlayer) {
  const t = useTranslations('admin.players');
  const timeText = useTimeText();
  return (
    <li className="min-w-0">
      <PageLink
        href={`/admin/players/${player.id}`}
        className="flex items-center gap-3 rounded-xl p-2 transition-colors hover:bg-night-700"
      >
        <Avatar id={player.id} />
        <span className="min-w-0 flex-1 text-muted text-xs">
          <strong className="block truncate text-base text-cream">{player.name}</strong>
          {t('since', { time: timeText(player.createdAt) })}
        </span>
        <PlayerTags {...player} />
      </PageLink>
    </li>
  );
}
