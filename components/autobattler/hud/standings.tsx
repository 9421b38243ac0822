'use client';

import { clsx } from 'clsx';
import { Bot, Check, Eye, FerrisWheel, Flame, History, Swords } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { followedIn, isWatching } from '@/lib/games/autobattler/client/table';
import { MODES } from '@/lib/games/autobattler/content/modes';
import type { Opponent, State } from '@/lib/games/autobattler/contract';
import { markLearned } from '@/lib/platform/browser/preferences';
import { Crest } from '../art';
import { useAttention, useGame, usePlay } from '../context';
import styles from './standings.module.css';

const HOT_STREAK = 3;
const STATUS_ICONS = { ready: Check, away: Bot, picking: FerrisWheel, stored: History };

type Standing = Omit<Opponent, 'level' | 'augments' | 'next_opponent'> & { readonly isOwn?: true };

/** All eight seats, the best first. */
export function useStandings(): Standing[] {
  const t = useTranslations('autobattler.standings');
  const { seat, hp, streak, placement, ready, table, opponents } = useGame(({ state }) => state);
  const own: Standing = {
    ...{ seat, hp, streak, placement, ready, name: t('you'), board: [], stored_board_rating: null },
    ...{ occupant: 'person', player_id: table?.player_id ?? null, isOwn: true },
  };
  return [own, ...opponents].sort((a, b) => (a.placement ?? 0) - (b.placement ?? 0) || b.hp - a.hp);
}

export function Standings() {
  const t = useTranslations('autobattler.standings');
  return (
    <ol aria-label={t('title')} className={styles.standings}>
      {useStandings().map((standing) => (
        <li key={standing.seat} className="min-w-0">
          <Row standing={standing} />
        </li>
      ))}
    </ol>
  );
}

function statusOf(standing: Standing, { table, carousel_queue }: State) {
  const { seat, occupant, ready, placement, stored_board_rating } = standing;
  if (stored_board_rating !== null && placement === null) {
    return 'stored';
  }
  if (occupant === 'away') {
    return 'away';
  }
  if (table && carousel_queue[0] === seat) {
    return 'picking';
  }
  return ready ? 'ready' : undefined;
}

function Row({ standing }: { standing: Standing }) {
  const t = useTranslations('autobattler.standings');
  const { session, attention } = usePlay();
  const { seat, name, hp, streak, placement, board, player_id, isOwn = false } = standing;
  const { state, fight, followed } = useGame((game) => game);
  const scouted = useAttention((all) => all.scouted);
  const isOut = isWatching(state);
  const isScouted = seat === (isOut ? followedIn(state, followed)?.seat : scouted);
  // A fight that is watched again was against another than the next.
  const isNext =
    seat === useGame(({ fight }) => (fight ? fight.report.rival : state.next_opponent?.seat));
  // A person's empty board may fill while it is being looked at.
  const canScout =
    !fight && !isOwn && placement === null && (board.length > 0 || player_id !== null);
  const status = fight ? undefined : statusOf(standing, state);
  const awayLabel = state.ranked ? 'absent' : 'standIn';
  const Mark = isScouted ? Eye : Swords;
  const Status = status && STATUS_ICONS[status];

  function scout(): void {
    if (isOut) {
      session.store.setState({ followed: seat, isChartOpen: false });
    } else {
      markLearned('autobattler.scout');
      attention.setState({ scouted: isScouted ? null : seat, chosen: null });
    }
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
        status && t(status === 'away' && state.ranked ? 'absent' : status),
      ]
        .filter(Boolean)
        .join(', ')}
      onClick={scout}
      className={styles.standing}
      data-own={isOwn}
      data-next={isNext}
    >
      <Crest
        seat={seat}
        playerId={player_id}
        isOwn={isOwn}
        className={clsx(styles.crest, (placement || status === 'away') && 'opacity-50 grayscale')}
      />
      {(isNext || isScouted) && <Mark className={styles.mark} />}
      {Status && <Status className={styles.status} data-status={status} />}
      <span className={styles.name}>
        <bdi className="truncate">{name}</bdi>
        {streak >= HOT_STREAK && !placement && (
          <Flame className="size-3.5 shrink-0 fill-warn text-warn" />
        )}
        {status && (
          <span className="shrink-0 font-medium text-muted">
            · {t(status === 'away' ? awayLabel : status)}
          </span>
        )}
      </span>
      <span className={styles.life}>
        <span style={{ width: `${Math.min(100, (hp / MODES[state.mode].startingHp) * 100)}%` }} />
      </span>
      <b className={styles.hp}>{placement ? `#${placement}` : hp}</b>
    </button>
  );
}
