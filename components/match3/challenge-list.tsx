'use client';

import { ChevronRight, PencilRuler, Swords } from 'lucide-react';
import { useFormatter, useLocale, useTranslations } from 'next-intl';
import { ButtonLink, PageLink } from '@/components/ui/button';
import { Empty } from '@/components/ui/panel';
import { MenuScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/match3/addresses';
import { client } from '@/lib/games/match3/client/api';
import { textIn } from '@/lib/games/match3/describe';
import { Pages } from './pages';

export function ChallengeList() {
  const t = useTranslations('match3.challengeList');
  return (
    <MenuScreen title={t('title')} backHref={addresses.map()}>
      <ButtonLink look="primary" href={addresses.race}>
        <Swords />
        {t('new')}
      </ButtonLink>
      <div className="flex flex-col gap-2">
        <Rows />
      </div>
    </MenuScreen>
  );
}

function Rows() {
  const t = useTranslations('match3.challengeList');
  const format = useFormatter();
  const language = useLocale();
  return (
    <Pages queryFor={(page) => client.query('/api/match3/challenges', { query: { page } })}>
      {({ challenges }) => (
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
        </>
      )}
    </Pages>
  );
}
