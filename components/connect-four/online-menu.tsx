'use client';

import { Eye, History, KeyRound, ListOrdered, Plus, Swords, Trophy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { PageLink } from '@/components/ui/button';
import { MenuCard } from '@/components/ui/menu-card';
import { ReadFailure } from '@/components/ui/read-failure';
import { MenuScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/connect-four/addresses';
import { client } from '@/lib/games/connect-four/client/online/api';
import { timeControlText } from '@/lib/games/connect-four/client/online/clock-face';
import { POOL_NAMES, POOLS } from '@/lib/games/connect-four/rules/terms';
import { LinkTiles, TILE } from './link-tiles';
import { RatingText } from './rating-text';

export function OnlineMenu() {
  const t = useTranslations('connect-four');
  return (
    <MenuScreen title={t('menu.online')} backHref={addresses.menu} isWide>
      <div className="grid gap-5 sm:grid-cols-2">
        <QuickPairing />
        <div className="grid gap-4">
          <MenuCard
            href={addresses.create}
            icon={<Plus />}
            title={t('create.title')}
            text={t('create.text')}
          />
          <MenuCard
            href={addresses.join}
            icon={<KeyRound />}
            title={t('join.title')}
            text={t('join.text')}
          />
        </div>
        <MenuCard
          href={addresses.challenges}
          icon={<Swords />}
          title={t('challenges.title')}
          text={t('challenges.text')}
        />
        <MenuCard
          href={addresses.tournaments}
          icon={<Trophy />}
          title={t('arena.title')}
          text={t('arena.text')}
        />
      </div>
      <LinkTiles
        label={t('menu.more')}
        links={[
          { href: addresses.live, Icon: Eye, text: t('live.title') },
          { href: addresses.leaderboard, Icon: ListOrdered, text: t('leaderboard.title') },
          { href: addresses.player('me'), Icon: History, text: t('archive.mine') },
        ]}
      />
    </MenuScreen>
  );
}

function QuickPairing() {
  const t = useTranslations('connect-four.pairing');
  const standing = useRead(client.query('/api/connect-four/standing'));
  return (
    <section className="panel flex flex-col gap-3 border-accent/70 bg-linear-to-br from-accent/20 to-night-800 p-4 pb-5">
      <div className="flex items-center justify-between gap-3">
        <h2 className="title text-3xl">{t('title')}</h2>
        {standing.data && (
          <span className="rounded-full bg-night-950/60 px-3 py-0.5 font-bold text-sm">
            <RatingText {...standing.data} />
          </span>
        )}
      </div>
      <div className="grid flex-1 grid-cols-3 gap-3">
        {POOL_NAMES.map((pool) => (
          <PageLink key={pool} href={addresses.pairing(pool)} className={`${TILE} rounded-2xl`}>
            <span className="font-extrabold text-2xl text-accent">
              {timeControlText(POOLS[pool])}
            </span>
            {t(pool)}
          </PageLink>
        ))}
      </div>
      <p className="text-muted text-sm">{t('text')}</p>
      <ReadFailure read={standing} text={t('unread')} />
    </section>
  );
}
