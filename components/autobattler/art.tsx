'use client';

import { clsx } from 'clsx';
import { useCallback, useLayoutEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { Avatar } from '@/components/profile/avatar';
import { type Pen, penFor } from '@/lib/canvas/surface';
import { OUTLINE_SIZE, outlineOf, within } from '@/lib/games/autobattler/client/art/brushes';
import { CREAM, INK, TIER_COLOURS } from '@/lib/games/autobattler/client/art/palette';
import { paintAugment, paintCrest, paintItem } from '@/lib/games/autobattler/client/art/pieces';
import type { Look } from '@/lib/games/autobattler/client/attention';
import { paintBase } from '@/lib/games/autobattler/client/creatures/figure';
import { paintPortrait, paintToken } from '@/lib/games/autobattler/client/creatures/portraits';
import { sheets } from '@/lib/games/autobattler/client/creatures/sheets';
import type { AugmentId } from '@/lib/games/autobattler/content/augments';
import type { ItemId } from '@/lib/games/autobattler/content/items';
import type { CreatureId } from '@/lib/games/autobattler/content/monsters';
import { TRAITS, type TraitId } from '@/lib/games/autobattler/content/traits';
import type { Side } from '@/lib/games/autobattler/rules/combat/hexes';
import styles from './art.module.css';

interface Styled {
  readonly className?: string;
}

interface SpriteProps extends Styled {
  /** Enough for its largest use on a dense screen. */
  readonly pixels: number;
  readonly aspect?: number;
  paint(pen: Pen): void;
}

function Sprite({ paint, pixels, aspect = 1, className }: SpriteProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const width = Math.round(pixels * aspect);

  useLayoutEffect(() => {
    if (canvas.current) {
      const pen = penFor(canvas.current);
      pen.clearRect(0, 0, width, pixels);
      within(pen, width / 2, pixels / 2, pixels / 2, () => paint(pen));
    }
  }, [paint, width, pixels]);

  return (
    <canvas
      ref={canvas}
      width={width}
      height={pixels}
      className={clsx('pointer-events-none shrink-0', className)}
    />
  );
}

/** Whether a creature's picture has come. Until then it is drawn as a stand-in. */
export function useSheet(kind: CreatureId): boolean {
  return useStore(sheets, (loaded) => kind in loaded);
}

/** A whole creature, square, with its stars and items. */
export function Token({
  look: { kind, stars, items },
  pixels = 192,
  className,
}: Styled & { look: Look; pixels?: number }) {
  // As text, because the list is a new one after every action.
  const carried = JSON.stringify(items);
  const paint = useCallback(
    (pen: Pen) => paintToken(pen, { kind, stars, items: JSON.parse(carried) }, pixels),
    [kind, stars, carried, pixels],
  );
  return <Sprite key={`${useSheet(kind)}`} paint={paint} pixels={pixels} className={className} />;
}

/** A creature close up, in front of its realm. It is 8:5, and can be cropped to a square. */
export function Portrait({ kind, className }: Styled & { kind: CreatureId }) {
  const paint = useCallback((pen: Pen) => paintPortrait(pen, kind, 200), [kind]);
  return (
    <Sprite
      key={`${useSheet(kind)}`}
      paint={paint}
      pixels={200}
      aspect={1.6}
      className={className}
    />
  );
}

/** What a team stands on. */
export function Base({ side, className }: Styled & { side: Side }) {
  const paint = useCallback(
    (pen: Pen) => within(pen, 0, -0.3, 2.6, () => paintBase(pen, side)),
    [side],
  );
  return <Sprite paint={paint} pixels={56} aspect={1.6} className={className} />;
}

export function ItemIcon({ id, className }: Styled & { id: ItemId }) {
  const paint = useCallback((pen: Pen) => paintItem(pen, id), [id]);
  return <Sprite paint={paint} pixels={96} className={className} />;
}

export function AugmentIcon({ id, className }: Styled & { id: AugmentId }) {
  const paint = useCallback((pen: Pen) => paintAugment(pen, id), [id]);
  return <Sprite paint={paint} pixels={160} className={className} />;
}

interface CrestProps extends Styled {
  readonly seat: number;
  /** A person in a shared game shows as they do in the party. */
  readonly playerId: string | null;
  readonly isOwn?: boolean;
}

export function Crest({ seat, playerId, isOwn = false, className }: CrestProps) {
  const paint = useCallback((pen: Pen) => paintCrest(pen, seat, isOwn), [seat, isOwn]);
  return playerId ? (
    <span
      className={clsx('block aspect-square shrink-0 p-px *:size-full! *:rounded-[28%]!', className)}
    >
      <Avatar id={playerId} />
    </span>
  ) : (
    <Sprite paint={paint} pixels={96} className={className} />
  );
}

export function Glyph({ icon, className }: Styled & { icon: string }) {
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${OUTLINE_SIZE} ${OUTLINE_SIZE}`}
      className={clsx('shrink-0 fill-current', className)}
    >
      <path d={outlineOf(icon)} />
    </svg>
  );
}

export function TraitBadge({ id, tier, className }: Styled & { id: TraitId; tier: number }) {
  return (
    <span
      className={clsx(styles.hexagon, 'grid shrink-0 place-items-center', className)}
      style={{ backgroundColor: TIER_COLOURS[tier], color: tier > 0 ? INK : CREAM }}
    >
      <Glyph icon={TRAITS[id].icon} className="size-[62%]" />
    </span>
  );
}

export function Price({ gold, className }: Styled & { gold: number }) {
  return (
    <span
      className={clsx(
        'inline-flex items-center gap-[0.2em] font-bold text-warn tabular-nums',
        className,
      )}
    >
      <span className={styles.coin} />
      {gold}
    </span>
  );
}
