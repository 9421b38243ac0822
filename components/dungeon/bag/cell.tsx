import { useDraggable, useDroppable } from '@dnd-kit/core';
import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { CSSProperties, PointerEvent } from 'react';
import { range } from '@/lib/engine/math';
import { iconOf, lootSprite } from '@/lib/games/dungeon/client/art/items';
import { isMet, productOf } from '@/lib/games/dungeon/rules/items/crafting';
import { rarityOf } from '@/lib/games/dungeon/rules/items/loot';
import type { Loot } from '@/lib/games/dungeon/rules/state';
import styles from '../dungeon.module.css';
import { Pixels } from '../pixels';
import { colourOf, useNames } from '../use-names';
import { contentOf, type Spot, spotId } from './spots';
import { useDesk } from './use-desk';

/** An item on its rarity's colour, with one diamond for each step above common. */
export function Tile({ loot, className }: { loot: Loot | undefined; className?: string }) {
  return (
    <span
      className={clsx(styles.cell, className)}
      style={{ '--rarity': loot && colourOf(loot) } as CSSProperties}
    >
      {loot && (
        <>
          <Pixels
            sprite={lootSprite(loot)}
            className={clsx('absolute', loot.kind === 'weapon' ? 'size-[94%]' : 'size-[66%]')}
          />
          {loot.kind === 'blueprint' && (
            <Pixels
              sprite={lootSprite(productOf(loot.id, 0))}
              className="absolute right-0 bottom-0 size-[58%]"
            />
          )}
          <span className="absolute top-0.5 left-1 flex gap-0.5">
            {range(rarityOf(loot)).map((step) => (
              <span key={step} className="size-1 rotate-45 bg-cream" />
            ))}
          </span>
          {loot.kind === 'supply' && loot.count > 1 && (
            <span className="title absolute right-0.5 bottom-0 text-xl">{loot.count}</span>
          )}
        </>
      )}
    </span>
  );
}

/** Handlers that show a tooltip while a mouse is over the element. */
export function useTooltip(loot: Loot | undefined) {
  const { setHovered } = useDesk();
  return {
    onPointerEnter: ({ pointerType, currentTarget }: PointerEvent) =>
      setHovered(
        loot && pointerType === 'mouse'
          ? {
              loot,
              box: currentTarget.getBoundingClientRect(),
              beside: currentTarget.closest('section') ?? currentTarget,
            }
          : null,
      ),
    onPointerLeave: () => setHovered(null),
  };
}

export function Cell({ spot, name }: { spot: Spot; name: string }) {
  const t = useTranslations('dungeon');
  const desk = useDesk();
  const { labelOf, rarityName } = useNames();
  const id = spotId(spot);
  const item = contentOf(desk.hero, spot);
  const drag = useDraggable({ id, data: { spot }, disabled: !item });
  const drop = useDroppable({ id, data: { spot } });
  const want = desk.wants.find(({ index }) => spot.area === 'bag' && index === spot.index);
  const isSelected = desk.selected !== null && spotId(desk.selected) === id;
  const isInviting = desk.isTarget(spot) && (spot.area !== 'bag' || want);
  const content = item ? `${labelOf(item)}, ${rarityName(item)}` : t('bag.empty');
  const needs = want
    ? `. ${t('bag.needs', { count: want.count, item: t(`items.${want.id}`) })}`
    : '';

  return (
    <button
      type="button"
      ref={(element) => {
        drag.setNodeRef(element);
        drop.setNodeRef(element);
      }}
      {...drag.listeners}
      {...useTooltip(item)}
      aria-label={`${name}: ${content}${needs}`}
      aria-pressed={isSelected}
      onClick={() => desk.tap(spot)}
      className={clsx(
        'relative touch-none rounded-lg',
        want && 'z-2',
        (isSelected || drop.isOver) && 'ring-3 ring-cream',
        isInviting && 'ring-3 ring-accent',
      )}
    >
      <Tile
        loot={item}
        className={clsx(
          drag.isDragging && 'opacity-40',
          want && 'border-[#d6fbff]! border-dashed! bg-[#1f4aa8]!',
        )}
      />
      {want && !item && (
        <Pixels sprite={iconOf(want.id)} className="absolute inset-[17%] size-[66%] opacity-50" />
      )}
      {want && (
        <span
          className={clsx(
            '-top-1 -right-1 absolute flex items-center rounded-md px-1 font-bold text-night-950 text-xs',
            isMet(desk.hero, want) ? 'bg-good' : 'bg-cream',
          )}
        >
          {item && !isMet(desk.hero, want) && (
            <Pixels sprite={iconOf(want.id)} className="size-4" />
          )}
          {isMet(desk.hero, want) ? <Check className="size-4" /> : `×${want.count}`}
        </span>
      )}
    </button>
  );
}
