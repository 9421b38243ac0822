'use client';

import { clsx } from 'clsx';
import { CalendarClock, Flame, Lock, Plus, Trophy, UsersRound } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { ButtonLink, PageLink } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { Empty } from '@/components/ui/panel';
import { MenuScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { useTimeText } from '@/components/ui/use-time-text';
import { addresses } from '@/lib/games/connect-four/addresses';
import { client } from '@/lib/games/connect-four/client/online/api';
import type { ListedTournament } from '@/lib/games/connect-four/contract';
import { MINUTE } from '@/lib/platform/time';
import { usePlanText } from './use-plan-text';

const ICONS = { running: Flame, waiting: CalendarClock, finished: Trophy };

export function TournamentList() {
  const t = useTranslations('connect-four.arena');
  const asked = useRead(client.query('/api/connect-four/tournaments'));
  return (
    <MenuScreen title={t('title')} backHref={addresses.online} isWide>
      <div className="flex items-center justify-between gap-4 max-sm:flex-col max-sm:items-stretch">
        <p className="text-muted text-sm">{t('lead')}</p>
        <ButtonLink look="primary" href={addresses.newTournament} className="shrink-0">
          <Plus />
          {t('create')}
        </ButtonLink>
      </div>
      <Loaded asked={asked}>
        {({ tournaments }) =>
          tournaments.length === 0 ? (
            <div className="panel">
              <Empty icon={<Trophy />}>{t('none')}</Empty>
            </div>
          ) : (
            <ul className="grid grid-cols-1 gap-4 md:grid-cols-2">
              {tournaments.map((tournament) => (
                <Row key={tournament.id} {...tournament} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </MenuScreen>
  );
}

function Row(tournament: ListedTournament) {
  const { id, name, pool, state, startsAt, endsAt, players, hasJoined, winner } = tournament;
  const t = useTranslations('connect-four.arena');
  const timeText = useTimeText();
  const planText = usePlanText();
  const Icon = ICONS[state];
  const status = {
    running: t('runningNow'),
    waiting: timeText(startsAt),
    finished: winner ? t('wonBy', { name: winner }) : t('over'),
  }[state];
  return (
    <li>
      <PageLink
        href={addresses.tournament(id)}
        className="panel flex items-center gap-3 p-3 transition-colors hover:border-accent"
      >
        <Icon
          className={clsx(
            'size-12 shrink-0 rounded-2xl p-3',
            state === 'running' ? 'bg-accent text-night-950' : 'bg-night-700 text-accent',
          )}
        />
        <span className="grid flex-1 text-muted text-xs *:truncate">
          <bdi className="font-bold text-base text-cream">{name}</bdi>
          <span>{planText(pool, (endsAt - startsAt) / MINUTE)}</span>
          <span className="font-semibold text-cream">
            {status}
            {hasJoined && state !== 'finished' && (
              <span className="text-good"> · {t('joined')}</span>
            )}
          </span>
        </span>
        {!tournament.public && (
          <Lock role="img" aria-label={t('byLink')} className="size-4 shrink-0 text-muted" />
        )}
        <span
          role="img"
          aria-label={t('players', { players })}
          className="flex shrink-0 items-center gap-1 text-muted text-sm"
        >
          <UsersRound className="size-4" />
          {players}
        </span>
      </PageLink>
    </li>
  );
}
