'use client';

import { clsx } from 'clsx';
import { StepForward, Users } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Leaderboard } from '@/components/leaderboard/leaderboard';
import { ButtonLink } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { MenuScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/autobattler/addresses';
import { client } from '@/lib/games/autobattler/client/api';
import {
  IDLE_DAYS,
  PAIRING_MS,
  PLACEMENT_GAMES,
  TIERS,
  tierOf,
} from '@/lib/games/autobattler/content/ladder';
import type { Standing } from '@/lib/games/autobattler/ladder-contract';
import { SECOND } from '@/lib/platform/time';
import styles from '../table.module.css';
import { SoloButton } from './solo-button';
import { RatingCard, TierEmblem } from './tier';

const RULES = ['rating', 'solo', 'pairing', 'abandon'] as const;

export function LadderScreen() {
  const t = useTranslations('ladder');
  const tRanked = useTranslations('autobattler.ranked');
  const standing = useRead(client.query('/api/autobattler/ladder', {}));
  return (
    <>
      <div className={styles.backdrop} />
      <MenuScreen title={tRanked('title')} backHref={addresses.menu} isWide>
        <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-2 md:grid-rows-[auto_1fr]">
          <div className="panel grid gap-4 p-4">
            <Loaded asked={standing}>{(own) => <OwnStanding {...own} />}</Loaded>
          </div>
          {/* On a phone the panel above would push its tabs away from under a finger. */}
          <section
            className={clsx(
              'panel grid grid-cols-1 gap-2 p-3 md:row-span-2',
              standing.isLoading && 'max-md:invisible',
            )}
          >
            <h2 className="title px-1 text-3xl">{t('board')}</h2>
            <Leaderboard
              queryFor={(query) => client.query('/api/autobattler/ladder/leaderboard', { query })}
            >
              {({ rating }) => (
                <>
                  <TierEmblem tier={tierOf(rating)} className="size-7" />
                  <span className="sr-only">{tRanked(`tiers.${tierOf(rating)}`)}</span>
                  <b className="w-11 text-right tabular-nums">{rating}</b>
                </>
              )}
            </Leaderboard>
          </section>
          <section className="panel grid gap-2 p-4">
            <h2 className="title text-3xl">{t('rules.title')}</h2>
            <ul className="grid list-disc gap-1 pl-4 text-muted text-sm">
              {RULES.map((rule) => (
                <li key={rule}>
                  {t(`rules.${rule}`, { seconds: PAIRING_MS / SECOND, days: IDLE_DAYS })}
                </li>
              ))}
            </ul>
          </section>
        </div>
      </MenuScreen>
    </>
  );
}

function OwnStanding({ rating, tier, games, game_id }: Standing) {
  const t = useTranslations('ladder');
  const tTier = useTranslations('autobattler.ranked.tiers');
  return (
    <>
      <RatingCard rating={rating}>
        <span className="text-muted text-xs">{t('games', { games })}</span>
      </RatingCard>
      {game_id ? (
        <ButtonLink look="primary" href={addresses.game(game_id)}>
          <StepForward className="fill-current" />
          {t('resume')}
        </ButtonLink>
      ) : (
        <div className="grid gap-3">
          <SoloButton>{t('solo')}</SoloButton>
          <ButtonLink href={addresses.pairing}>
            <Users />
            {t('pairing')}
          </ButtonLink>
        </div>
      )}
      {games < PLACEMENT_GAMES && (
        <p className="text-center text-muted text-sm">
          {t('placing', { games: PLACEMENT_GAMES - games })}
        </p>
      )}
      <ol aria-label={t('tiers')} className="grid grid-cols-6 text-center text-[11px]">
        {TIERS.map(([id, from]) => (
          <li
            key={id}
            aria-current={id === tier}
            className={clsx(
              'grid justify-items-center rounded-lg py-1',
              id === tier && 'bg-night-600',
            )}
          >
            <TierEmblem tier={id} className="size-8" />
            <b>{tTier(id)}</b>
            <span className="text-muted tabular-nums">{from}</span>
          </li>
        ))}
      </ol>
    </>
  );
}
