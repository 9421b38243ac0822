'use client';

import { Eye } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { centreOfCell, ROW_STEP } from '@/lib/games/autobattler/client/layout';
import { followedIn, opponentAt } from '@/lib/games/autobattler/client/table';
import { AUGMENTS, type AugmentId } from '@/lib/games/autobattler/content/augments';
import type { Opponent } from '@/lib/games/autobattler/contract';
import { waveLineup, waveOf } from '@/lib/games/autobattler/rules/calendar';
import { cellOf, type Side } from '@/lib/games/autobattler/rules/combat/hexes';
import { boardLimit } from '@/lib/games/autobattler/rules/economy';
import { isOnBoard } from '@/lib/games/autobattler/rules/spots';
import type { Fielded } from '@/lib/games/autobattler/rules/state';
import { AugmentIcon } from '../art';
import { useAttention, useExplained, useGame } from '../context';
import { StoredBoardLabel } from '../ladder/stored-board-label';
import { useUnitLabel } from '../use-unit-label';
import styles from './arena.module.css';
import { boxAt, useRows } from './position';
import { Standing } from './standing';

/** The opponent's half while planning: a scouted board, or the monsters that are waiting. */
export function FarSide() {
  const seat = useAttention(({ scouted }) => scouted);
  return (
    <>
      {seat === null && <Headcount />}
      <Opposition seat={seat} />
    </>
  );
}

/** For a player who is out: the board that they follow, facing the one that it will fight. */
export function WatchedBoards() {
  const watched = useGame(({ state, followed }) => followedIn(state, followed));
  return (
    watched && (
      <>
        <Opposition seat={watched.next_opponent} />
        <Board key={watched.seat} owner={watched} side={0} />
      </>
    )
  );
}

function Opposition({ seat }: { seat: number | null }) {
  const t = useTranslations('autobattler.arena');
  const state = useGame((game) => game.state);
  const owner = opponentAt(state, seat);
  const wave = waveOf(state.round);
  if (owner && !owner.placement) {
    return <Board key={owner.seat} owner={owner} side={1} />;
  }
  return (
    wave && (
      <section aria-label={t('monsters')}>
        <Units units={waveLineup(wave).units} side={1} />
      </section>
    )
  );
}

function Board({ owner, side }: { owner: Opponent; side: Side }) {
  const { name, level, augments, board, stored_board_rating } = owner;
  const t = useTranslations('autobattler.arena');
  return (
    <section aria-label={t('scouting', { name })}>
      <div className={styles.plaque} data-near={side === 0}>
        <Eye className="size-[1.1em]" />
        {stored_board_rating === null ? (
          t('scouted', { name, level })
        ) : (
          <StoredBoardLabel rating={stored_board_rating} />
        )}
        {augments.map((id) => (
          <ScoutedAugment key={id} id={id} />
        ))}
      </div>
      <Units units={board} side={side} />
    </section>
  );
}

function Headcount() {
  const t = useTranslations('autobattler.arena');
  const holding = useGame((game) => game.holding);
  const [count, limit] = [holding.units.filter(isOnBoard).length, boardLimit(holding)];
  return (
    <p className={styles.headcount} data-short={count < limit}>
      {t('headcount', { count, limit })}
    </p>
  );
}

function Units({ units, side }: { units: readonly Fielded[]; side: Side }) {
  // From back to front, as they overlap.
  return units
    .toSorted((a, b) => cellOf(a, side) - cellOf(b, side))
    .map((unit) => <Unit key={cellOf(unit, side)} unit={unit} side={side} />);
}

function Unit({ unit, side }: { unit: Fielded; side: Side }) {
  const labelOf = useUnitLabel();
  const rows = useRows();
  return (
    <button
      type="button"
      aria-label={labelOf(unit)}
      {...useExplained({ type: 'creature', look: unit })}
      className={styles.spot}
      style={boxAt(centreOfCell(cellOf(unit, side), rows), 1, ROW_STEP)}
    >
      <Standing look={unit} side={side} />
    </button>
  );
}

function ScoutedAugment({ id }: { id: AugmentId }) {
  const language = useLocale();
  return (
    <button
      type="button"
      aria-label={AUGMENTS[id].name[language]}
      {...useExplained({ type: 'augment', id })}
      className="-m-1 p-1 tight:-my-1.5 tight:p-1.5"
    >
      <AugmentIcon id={id} className="size-6 tight:size-5" />
    </button>
  );
}
