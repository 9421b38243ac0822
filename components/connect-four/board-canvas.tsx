'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { isSecondTap } from '@/components/ui/stray-presses';
import { range } from '@/lib/engine/math';
import { type BoardProps, BoardView } from '@/lib/games/connect-four/client/board/board-view';
import { type Layout, SPACE } from '@/lib/games/connect-four/client/board/layout';
import { landingRow } from '@/lib/games/connect-four/rules/board';

/** Shown in the hole in which a column's next disc would land. */
interface Mark {
  readonly picture: ReactNode;
  /** For screen readers. */
  readonly text: string;
}

/** The playfield, with a real button over each column. Give it a new key for a new size. */
export function BoardCanvas(props: BoardProps & { marks?: readonly (Mark | null)[] }) {
  const { board, canPlay, marks } = props;
  const t = useTranslations('connect-four.board');
  const area = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useRef<BoardView>(null);
  const [layout, setLayout] = useState<Layout | null>(null);
  const [tabStop, setTabStop] = useState(Math.floor(board.size.x / 2));

  const mount = useEffectEvent((signal: AbortSignal) => {
    if (area.current && canvas.current) {
      const onSelect = (column: number) =>
        area.current?.querySelectorAll('button')[column]?.focus();
      view.current = new BoardView(
        { area: area.current, canvas: canvas.current, onLayout: setLayout, onSelect, isSecondTap },
        props,
        signal,
      );
    }
  });

  useEffect(() => {
    const life = new AbortController();
    mount(life.signal);
    return () => life.abort();
  }, []);

  useEffect(() => view.current?.update(props), [props]);

  return (
    <div
      ref={area}
      className={`absolute inset-0 touch-none select-none ${canPlay ? 'cursor-pointer' : ''}`}
    >
      <canvas ref={canvas} className="size-full touch-none" />
      {layout && (
        <div
          role="toolbar"
          aria-label={t('columns')}
          className="absolute flex"
          style={{
            left: layout.left / layout.density,
            top: (layout.top - SPACE.above * layout.cell) / layout.density,
            width: (board.size.x * layout.cell) / layout.density,
            height: ((board.size.y + SPACE.above) * layout.cell) / layout.density,
          }}
        >
          {range(board.size.x).map((column) => (
            <button
              key={column}
              type="button"
              aria-label={[
                t('column', { column: column + 1, free: landingRow(board, column) + 1 }),
                marks?.[column]?.text,
              ]
                .filter(Boolean)
                .join(', ')}
              aria-disabled={!canPlay}
              tabIndex={column === tabStop ? 0 : -1}
              onFocus={() => {
                setTabStop(column);
                view.current?.aim(column);
              }}
              onBlur={() => view.current?.aim(null)}
              onClick={() => view.current?.click(column)}
              className="relative min-w-0 flex-1 cursor-[inherit] touch-none rounded-xl outline-cream/60 outline-offset-0 focus-visible:outline-2"
            >
              {marks?.[column] && (
                <span
                  aria-hidden
                  className="@container pointer-events-none absolute inset-x-0 grid aspect-square place-items-center"
                  style={{
                    top: ((SPACE.above + landingRow(board, column)) * layout.cell) / layout.density,
                  }}
                >
                  {marks[column].picture}
                </span>
              )}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
