'use client';

import { clsx } from 'clsx';
import { useLocale, useTranslations } from 'next-intl';
import { followedIn, isWatching } from '@/lib/games/autobattler/client/table';
import { TIER_SIZES, TRAITS } from '@/lib/games/autobattler/content/traits';
import { lineupOf } from '@/lib/games/autobattler/rules/roster';
import { type Synergy, synergiesOf } from '@/lib/games/autobattler/rules/synergies';
import { TraitBadge } from '../art';
import { useExplained, useGame } from '../context';
import { useShows } from '../lesson/use-lesson';
import { ToolButtons } from './tool-buttons';
import styles from './traits.module.css';

export function useSynergies(): Synergy[] {
  const holding = useGame((game) => game.holding);
  const fighting = useGame(({ fight }) => fight?.report.lineups[0]);
  const watched = useGame(
    ({ state, followed }) => isWatching(state) && followedIn(state, followed),
  );
  const { units, augments } =
    fighting ??
    (watched ? { units: watched.board, augments: watched.augments } : lineupOf(holding));
  return synergiesOf(units, augments);
}

export function Traits() {
  const t = useTranslations('autobattler.traits');
  const synergies = useSynergies();
  const shows = useShows();
  return (
    <section aria-label={t('title')} data-part="traits" className={styles.traits}>
      {shows('rest') && <ToolButtons />}
      {synergies.length === 0 && (
        <p className="px-1 text-muted text-xs tight:text-[0.6rem] tight:leading-none">
          {t('empty')}
        </p>
      )}
      {synergies.map((synergy) => (
        <Row key={synergy.trait} {...synergy} />
      ))}
    </section>
  );
}

function Row({ trait, count, tier }: Synergy) {
  const name = TRAITS[trait].name[useLocale()];
  const next = TIER_SIZES[tier];
  return (
    <button
      type="button"
      {...useExplained({ type: 'trait', id: trait })}
      className={clsx(styles.trait, tier === 0 && 'text-muted')}
      data-active={tier > 0}
    >
      <TraitBadge key={tier} id={trait} tier={tier} className={styles.badge} />
      <span className={styles.traitName}>{name}</span>{' '}
      <span className="ml-auto font-bold tabular-nums">
        {count}
        {next && <span className="font-medium text-muted">/{next}</span>}
      </span>
    </button>
  );
}
