'use client';

import { useTranslations } from 'next-intl';
import { memo, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import type { Controls } from '@/lib/games/match3/client/board/controls';
import type { Layout } from '@/lib/games/match3/client/board/renderer';
import type { Play } from '@/lib/games/match3/client/play';
import type { Cell, Piece } from '@/lib/games/match3/rules/board';
import { COLOURS } from '@/lib/games/match3/rules/objectives';
import { trackAt } from '@/lib/games/match3/rules/tracks';
import { useTrackName } from './use-track-name';

interface Props {
  readonly play: Play;
  readonly layout: Layout;
  readonly controls: Controls;
  readonly selected: Cell | undefined;
  onFocus?(): void;
}

/** A real button over each cell, for the keyboard and screen readers. Pointers go to the canvas. */
export function CellButtons({ play, layout, controls, selected, onFocus }: Props) {
  const { board } = play.game;
  const t = useTranslations('match3');
  const placeOf = usePlaceName();
  // The cells hold where the move will end, so the labels change once and not with each cascade.
  const isBusy = useStore(play.store, (state) => state.isBusy);
  const hint = useStore(play.store, (state) => state.hint);
  const [tabStop, setTabStop] = useState(controls.cursor);
  const actions = useMemo(
    () => ({
      focus(cell: Cell) {
        controls.cursor = cell;
        setTabStop(cell);
      },
      choose: (cell: Cell) => controls.choose(cell),
    }),
    [controls],
  );

  return (
    <fieldset
      aria-label={t('board.label')}
      aria-busy={isBusy}
      onFocus={onFocus}
      className="absolute"
      style={{
        left: layout.left / layout.density,
        top: layout.top / layout.density,
        width: `${board.width}em`,
        height: `${board.height}em`,
        fontSize: layout.cell / layout.density,
      }}
    >
      {board.cells.map((cell) => (
        <CellButton
          key={cell.index}
          {...{ cell, actions }}
          piece={cell.piece}
          jelly={cell.jelly}
          track={trackAt(play.stage.level.tracks, cell)}
          isSelected={cell === selected}
          isTabStop={cell === tabStop}
        />
      ))}
      <p role="status" className="sr-only">
        {hint && t('hud.hinted', { from: placeOf(hint.from), to: placeOf(hint.to) })}
      </p>
    </fieldset>
  );
}

interface CellProps {
  readonly cell: Cell;
  readonly piece: Piece;
  readonly jelly: number;
  readonly track: string;
  readonly isSelected: boolean;
  readonly isTabStop: boolean;
  readonly actions: Record<'focus' | 'choose', (cell: Cell) => void>;
}

const CellButton = memo(
  ({ cell, piece, jelly, track, isSelected, isTabStop, actions }: CellProps) => {
    const t = useTranslations('match3.board');
    const placeOf = usePlaceName();
    const trackName = useTrackName();
    const colour = COLOURS[piece.colour];
    const words = [
      t(`pieces.${piece.kind}`, {
        colour: colour ? t(`colours.${colour}`) : '',
        layers: piece.layers,
      }),
      piece.isLocked && t('locked'),
      jelly > 0 && t('jelly', { layers: jelly }),
      trackName(track),
      placeOf(cell),
    ];
    return (
      <button
        type="button"
        aria-label={words.filter(Boolean).join(', ')}
        aria-pressed={isSelected}
        tabIndex={isTabStop ? 0 : -1}
        onFocus={() => actions.focus(cell)}
        // A pointer's click has a count, and was already handled as a press and a release.
        onClick={({ detail }) => detail === 0 && actions.choose(cell)}
        style={{ left: `${cell.x}em`, top: `${cell.y}em` }}
        className="-outline-offset-2 absolute size-[1em] touch-none rounded-[0.18em]"
      />
    );
  },
);

function usePlaceName(): (cell: Cell) => string {
  const t = useTranslations('match3.board');
  return ({ x, y }) => t('place', { row: y + 1, column: x + 1 });
}
