'use client';

import { useDroppable } from '@dnd-kit/core';
import { ThumbsUp } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type KeyboardEvent, type MouseEvent, useState } from 'react';
import { type Held, heldOf, isSame } from '@/lib/games/autobattler/client/attention';
import { BENCH_DEPTH, BENCH_STEP, centreOfSpot } from '@/lib/games/autobattler/client/layout';
import { isLocked } from '@/lib/games/autobattler/client/session';
import { isSuggestedFor } from '@/lib/games/autobattler/client/suggestions';
import { canCarry, forgedWith, unitAt } from '@/lib/games/autobattler/rules/roster';
import {
  BENCH_SPOTS,
  BOARD_SPOTS,
  COLUMNS,
  FIRST_BENCH_SPOT,
  hexOf,
  isOnBoard,
} from '@/lib/games/autobattler/rules/spots';
import { ItemIcon } from '../art';
import { useAttention, useExplained, useGame, usePlay } from '../context';
import { putDown, useHandle } from '../dragging';
import { useUnitLabel } from '../use-unit-label';
import styles from './arena.module.css';
import { boxAt, useRows } from './position';
import { Standing } from './standing';

const SPOTS = [...BOARD_SPOTS, ...BENCH_SPOTS];
const ARROW_STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -COLUMNS,
  ArrowDown: COLUMNS,
};

/** The player's hexes and bench: one stop for Tab, with the arrow keys inside. */
export function Spots() {
  const t = useTranslations('autobattler.arena');
  const [cursor, setCursor] = useState(FIRST_BENCH_SPOT);

  function steer(event: KeyboardEvent): void {
    const step = ARROW_STEPS[event.code];
    const isVertical = step === COLUMNS || step === -COLUMNS;
    if (step) {
      event.preventDefault();
      // The bench is longer than a row, and its far end must not count as a row of its own.
      const from = isVertical ? Math.min(cursor, FIRST_BENCH_SPOT + COLUMNS - 1) : cursor;
      const isBelowBench = step === COLUMNS && !isOnBoard({ spot: cursor });
      event.currentTarget
        .querySelector<HTMLElement>(`[data-spot="${isBelowBench ? cursor : from + step}"]`)
        ?.focus();
    }
  }

  return (
    <div role="toolbar" aria-label={t('own')} onKeyDown={steer}>
      {SPOTS.map((spot) => (
        <Spot key={spot} spot={spot} isCursor={spot === cursor} onFocus={setCursor} />
      ))}
    </div>
  );
}

interface SpotProps {
  readonly spot: number;
  readonly isCursor: boolean;
  onFocus(spot: number): void;
}

function Spot({ spot, isCursor, onFocus }: SpotProps) {
  const t = useTranslations('autobattler.arena');
  const labelOf = useUnitLabel();
  const rows = useRows();
  const play = usePlay();
  const holding = useGame((game) => game.holding);
  const isBusy = useGame(isLocked);
  const held = useAttention(heldOf);
  const unit = unitAt(holding, spot);
  const own: Held | null = unit ? { type: 'unit', id: unit.id } : null;
  const explained = useExplained(own);
  const handle = useHandle(`spot-${spot}`, own);
  const zone = useDroppable({ id: String(spot) });

  const item = held?.type === 'loose' ? holding.items[held.index] : undefined;
  const forged = unit && item && forgedWith(unit, item);
  const isTarget = item
    ? unit && canCarry(unit, item)
    : holding.units.some(({ id }) => held?.type === 'unit' && id === held.id);
  const isSuggested = unit && item && isSuggestedFor(unit, item);
  const isBench = !isOnBoard({ spot });
  const { x, y } = hexOf(spot);
  const place = isBench
    ? t('bench', { place: spot - FIRST_BENCH_SPOT + 1 })
    : t('hex', { row: y + 1, column: x + 1 });

  function activate(event: MouseEvent): void {
    // A tap on another unit looks at it. Keys cannot drag, so for them it is a swap.
    const isByKey = event.detail === 0;
    if (held && isTarget && (item || !unit || isByKey)) {
      putDown(play, held, spot);
    } else {
      explained.onClick();
    }
  }

  return (
    <button
      type="button"
      ref={(node) => {
        handle.setNodeRef(node);
        zone.setNodeRef(node);
      }}
      {...handle.listeners}
      {...explained}
      onClick={activate}
      onFocus={(event) => {
        onFocus(spot);
        explained.onFocus(event);
      }}
      tabIndex={isCursor ? 0 : -1}
      aria-label={`${place}: ${unit ? labelOf(unit) : t('empty')}`}
      aria-description={isSuggested ? t('suits') : undefined}
      aria-pressed={unit && isSame(held, own)}
      aria-disabled={isBusy}
      data-spot={spot}
      data-bench={isBench}
      data-target={Boolean(isTarget)}
      data-over={zone.isOver}
      data-lifted={handle.isDragging}
      className={styles.spot}
      style={
        isBench
          ? boxAt(centreOfSpot(spot), BENCH_STEP, BENCH_DEPTH)
          : boxAt(centreOfSpot(spot, rows), 1, rows.near)
      }
    >
      {unit && <Standing key={`${unit.id}:${unit.stars}:${unit.items}`} look={unit} side={0} />}
      {isSuggested && <ThumbsUp className={styles.suits} />}
      {forged && <ItemIcon id={forged} className={styles.forecast} />}
    </button>
  );
}
