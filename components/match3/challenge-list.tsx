'use client';

import { ChevronRight, PencilRuler, Swords } from 'lucide-react';
import { useFormatter, useLocale, useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button, ButtonLink, PageLink } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { Empty } from '@/components/ui/panel';
import { MenuScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/match3/addresses';
import { client } from '@/lib/games/match3/client/api';
import { textIn } from '@/lib/games/match3/describe';

export function ChallengeList() {
  const t = useTranslations('match3.challengeList');
  const [pages, setPages] = useState(1);
  return (
    <MenuScreen title={t('title')} backHref={addresses.map()}>
      <ButtonLink look="primary" href={addresses.race}>
        <Swords />
        {t('new')}
      </ButtonLink>
      <div className="flex flex-col gap-2">
        {Array.from({ length: pages }, (_, index) => index + 1).map((page) => (
          <Page
            key={page}
            page={page}
            onMore={page === pages ? () => setPages(page + 1) : undefined}
          />
        ))}
      </div>
    </MenuScreen>
  );
}

function Page({ page, onMore }: { page: number; onMore: (() => void) | undefined }) {
  const t = useTranslations('match3.challengeList');
  const format = useFormatter();
  const language = useLocale();
  const asked = useRead(client.query('/api/match3/challenges', { query: { page } }));
  return (
    <Loaded asked={asked}>
      {({ challenges, hasMore }) => (
        <>
          {challenges.length === 0 && <Empty icon={<Swords />}>{t('empty')}</Empty>}
          {challenges.map(({ id, name, creator, isMine, isOwnLevel, players, createdAt }) => (
            <PageLink
              key={id}
              href={addresses.challenge(id)}
              className="panel flex items-center gap-3 px-4 py-3 hover:border-accent [&>svg]:size-5 [&>svg]:shrink-0"
            >
              {isOwnLevel ? (
                <PencilRuler className="text-accent" />
              ) : (
                <Swords className="text-accent" />
              )}
              <span className="min-w-0 flex-1 leading-tight">
                <bdi className="block truncate font-bold">{textIn(name, language)}</bdi>
                <span className="wrap-anywhere text-muted text-sm">
                  {[
                    isMine ? t('byYou') : creator && t('by', { name: creator }),
                    t('players', { count: players }),
                    format.dateTime(createdAt, { dateStyle: 'medium' }),
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </span>
              </span>
              <ChevronRight className="text-muted" />
            </PageLink>
          ))}
          {hasMore && onMore && <Button onClick={onMore}>{t('more')}</Button>}
        </>
      )}
    </Loaded>
  );
}
