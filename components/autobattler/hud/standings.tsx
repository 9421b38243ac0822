'use client';

import { clsx } from 'clsx';
import { Eye, Flame, Swords } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { STARTING_HP } from '@/lib/games/autobattler/content/figures';
import type { State } from '@/lib/games/autobattler/contract';
import { seatName } from '@/lib/games/autobattler/rules/describe';
import { markLearned } from '@/lib/platform/browser/preferences';
import { Crest } from '../art';
import { useAttention, useGame, usePlay } from '../context';
import styles from './standings.module.css';

const HOT_STREAK = 3;

type Standing = Pick<State['opponents'][number], 'seat' | 'hp' | 'streak' | 'placement' | 'board'>;

/** All eight seats, the best first. */
export function standingsOf({ hp, streak, placement, opponents }: State): Standing[] {
  return [{ seat: 0, hp, streak, placement, board: [] }, ...opponents].sort(
    (a, b) => (a.placement ?? 0) - (b.placement ?? 0) || b.hp - a.hp,
  );
}

export function Standings() {
  const t = useTranslations('autobattler.standings');
  const state = useGame((game) => game.state);
  return (
    <ol aria-label={t('title')} className={styles.standings}>
      {standingsOf(state).map((standing) => (
        <li key={standing.seat} className="min-w-0">
          <Row standing={standing} isNext={standing.seat === state.next_opponent?.seat} />
        </li>
      ))}
    </ol>
  );
}

function Row({
  standing: { seat, hp, streak, placement, board },
  isNext,
}: {
  standing: Standing;
  isNext: boolean;
}) {
  const t = useTranslations('autobattler.standings');
  const name = seatName(seat, useLocale());
  const { attention } = usePlay();
  const isScouted = useAttention(({ scouted }) => scouted === seat);
  const canScout = useGame(({ fight }) => !fight && placement === null && board.length > 0);
  const Mark = isScouted ? Eye : Swords;

  function scout(): void {
    markLearned('autobattler.scout');
    attention.setState({ scouted: isScouted ? null : seat, chosen: null });
  }

  return (
    <button
      type="button"
      disabled={!canScout}
      aria-pressed={canScout ? isScouted : undefined}
      aria-label={[
        name,
        placement ? t('out', { placement }) : t('life', { hp }),
        isNext && t('next'),
      ]
        .filter(Boolean)
        .join(', ')}
      onClick={scout}
      className={styles.standing}
      data-own={seat === 0}
      data-next={isNext}
    >
      <Crest seat={seat} className={clsx(styles.crest, placement && 'opacity-50 grayscale')} />
      {(isNext || isScouted) && <Mark className={styles.mark} />}
      <span className={styles.name}>
        {name}
        {streak >= HOT_STREAK && !placement && <Flame className="size-3.5 fill-warn text-warn" />}
      </span>
      <span className={styles.life}>
        <span style={{ width: `${Math.min(100, (hp / STARTING_HP) * 100)}%` }} />
      </span>
      <b className={styles.hp}>{placement ? `#${placement}` : hp}</b>
    </button>
  );
}
