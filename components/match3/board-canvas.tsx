'use client';

import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { SKINS } from '@/lib/games/match3/client/art/skins';
import { BoardView } from '@/lib/games/match3/client/board/board-view';
import type { Layout } from '@/lib/games/match3/client/board/renderer';
import type { Play } from '@/lib/games/match3/client/play';
import type { Scene } from '@/lib/games/match3/client/scenes';
import type { Theme } from '@/lib/games/match3/content/design';
import type { Cell } from '@/lib/games/match3/rules/board';
import { CellButtons } from './cell-buttons';
import styles from './match3.module.css';

const BANNER_MS = 1100;
const PRAISE_BY_DEPTH: Record<number, 'good' | 'great' | 'superb'> = {
  3: 'good',
  5: 'great',
  7: 'superb',
};

type Banner = { readonly text: NonNullable<ReturnType<typeof bannerFor>> };

interface Props {
  readonly play: Play;
  readonly skin: Theme;
  /** A cell has been reached by keyboard. */
  onFocus?(): void;
}

/** The playfield. Give it a new key for a new play. */
export function BoardCanvas({ play, skin, onFocus }: Props) {
  const t = useTranslations('match3.banner');
  const area = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [view, setView] = useState<BoardView | null>(null);
  const [layout, setLayout] = useState<Layout | null>(null);
  const [selected, setSelected] = useState<Cell>();
  const [banner, setBanner] = useState<Banner | null>(null);

  const mount = useEffectEvent((signal: AbortSignal) => {
    if (area.current && canvas.current) {
      const host = {
        area: area.current,
        canvas: canvas.current,
        onLayout: setLayout,
        onSelect: setSelected,
        onCursor: ({ index }: Cell) => area.current?.querySelectorAll('button')[index]?.focus(),
        onScene(scene: Scene) {
          const text = bannerFor(scene);
          setBanner((shown) => (text ? { text } : shown));
        },
      };
      setView(new BoardView(host, play, SKINS[skin], signal));
    }
  });

  useEffect(() => {
    const life = new AbortController();
    mount(life.signal);
    return () => life.abort();
  }, []);

  useEffect(() => view?.setSkin(SKINS[skin]), [view, skin]);

  useEffect(() => {
    const timer = banner && setTimeout(() => setBanner(null), BANNER_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [banner]);

  return (
    <div ref={area} className="absolute inset-0 touch-none select-none">
      <canvas ref={canvas} className="size-full touch-none" />
      {view && layout && (
        <CellButtons
          onFocus={onFocus}
          play={play}
          layout={layout}
          controls={view.controls}
          selected={selected}
        />
      )}
      <div
        role="status"
        className="pointer-events-none absolute inset-0 grid place-items-center overflow-hidden"
      >
        {banner && (
          <span
            key={banner.text}
            className={clsx(
              styles.banner,
              'px-4 text-center font-display text-7xl text-warn leading-[0.85] lg:text-8xl',
            )}
          >
            {t(banner.text)}
          </span>
        )}
      </div>
    </div>
  );
}

function bannerFor({ step }: Scene) {
  if (step.kind === 'burst') {
    return step.burst.isCombo ? 'combo' : PRAISE_BY_DEPTH[step.depth];
  }
  const isAnnounced = (step.kind === 'shuffle' && !step.isAsked) || step.kind === 'finale';
  return isAnnounced ? step.kind : undefined;
}
