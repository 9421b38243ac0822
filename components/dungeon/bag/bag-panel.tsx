import {
  DndContext,
  type DragEndEvent,
  DragOverlay,
  PointerSensor,
  pointerWithin,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type CSSProperties, type KeyboardEvent, use, useEffect, useRef } from 'react';
import { IconButton } from '@/components/ui/button';
import { steerMenu } from '@/lib/canvas/menus';
import { lootSprite } from '@/lib/games/dungeon/client/art/items';
import { BAG_COLUMNS } from '@/lib/games/dungeon/rules/items/bag';
import { OVERLAY } from '@/lib/games/dungeon/rules/items/crafting';
import { socketsOf } from '@/lib/games/dungeon/rules/items/stats';
import styles from '../dungeon.module.css';
import { HealthBar } from '../hud/vitals';
import { Pixels, Souls } from '../pixels';
import { colourOf, useNames } from '../use-names';
import { DailyContext, usePlay } from '../use-play';
import { Cell, Tile } from './cell';
import { Details } from './details';
import { ItemCard } from './item-card';
import { Blueprints, Wares } from './lists';
import { contentOf, transfer, weaponAt } from './spots';
import { DeskContext, useDesk, useDeskState } from './use-desk';

/** A press that moves less than this many pixels is a tap. */
const DRAG = { activationConstraint: { distance: 6 } };
const ARROWS = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
} as const;
/** Dragging is for pointers. Keys and screen readers select and place, and the cells say so. */
const SILENT = {
  announcements: {
    onDragStart: () => '',
    onDragOver: () => '',
    onDragEnd: () => '',
    onDragCancel: () => '',
  },
  screenReaderInstructions: { draggable: '' },
};

/** The inventory with its workbench, and beside it the blueprints or a merchant's wares. */
export function BagPanel({ isTrading }: { isTrading: boolean }) {
  const t = useTranslations();
  const play = usePlay();
  const desk = useDeskState(isTrading);
  const { hero, dragged } = desk;
  const dialog = useRef<HTMLDialogElement>(null);
  const title = t(isTrading ? 'dungeon.map.merchant' : 'dungeon.actions.bag');
  const daily = use(DailyContext);
  const list = isTrading ? <Wares /> : <Blueprints />;
  const sensors = useSensors(useSensor(PointerSensor, DRAG));

  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.focus();
  }, []);

  function pressKey(event: KeyboardEvent): void {
    const { bag, interact } = play.controls.input.bindings;
    if (event.code in ARROWS) {
      event.preventDefault();
      steerMenu(ARROWS[event.code as keyof typeof ARROWS]);
    } else if (!event.repeat && [...bag.keys, ...interact.keys].includes(event.code)) {
      play.open(null);
    }
  }

  function endDrag({ over }: DragEndEvent): void {
    const command = dragged && over && transfer(hero, dragged, over.data.current?.spot);
    desk.setDragged(null);
    if (command) {
      desk.order(command);
    }
  }

  return (
    <dialog
      ref={dialog}
      tabIndex={-1}
      aria-label={title}
      onCancel={() => play.open(null)}
      onClose={() => play.open(null)}
      onKeyDown={pressKey}
      style={{ '--rows': Math.ceil(hero.bag.length / BAG_COLUMNS) } as CSSProperties}
      className={clsx(styles.bag, 'select-none text-cream outline-none backdrop:bg-night-950/70')}
    >
      <div className="@container flex items-center gap-2 [grid-area:head] sm:gap-3">
        <h2 className="title mr-auto @max-sm:sr-only @lg:text-4xl text-3xl">{title}</h2>
        <HealthBar className="@max-sm:mr-auto" width="@lg:w-44 w-24" />
        {!daily && <Souls count={hero.profile.souls} className="text-3xl" />}
        <IconButton label={t('site.common.close')} onClick={() => play.open(null)}>
          <X />
        </IconButton>
      </div>
      <DeskContext value={desk}>
        <DndContext
          sensors={sensors}
          collisionDetection={pointerWithin}
          accessibility={SILENT}
          autoScroll={false}
          onDragStart={({ active }) => {
            desk.setDragged(active.data.current?.spot);
            desk.select(active.data.current?.spot);
          }}
          onDragEnd={endDrag}
          onDragCancel={() => desk.setDragged(null)}
        >
          {daily ? (
            <div className={clsx(styles.roomy, '[grid-area:list]')}>{daily.briefing}</div>
          ) : (
            list
          )}
          <div className="flex flex-col gap-3 justify-self-center [grid-area:bag] short:gap-2">
            <Workbench />
            <Grid />
          </div>
          <Details />
          <DragOverlay dropAnimation={null}>
            {dragged && <Tile loot={contentOf(hero, dragged)} className="scale-110" />}
          </DragOverlay>
        </DndContext>
        <Tooltip />
      </DeskContext>
    </dialog>
  );
}

/** Both hands, and the sockets of the weapon that is being worked on. */
function Workbench() {
  const t = useTranslations('dungeon');
  const { nameOf } = useNames();
  const { hero, weaponFor } = useDesk();
  const place = weaponFor();
  const weapon = place && weaponAt(hero, place);
  const cells = [
    { name: t('bag.primary'), spot: { area: 'hands', index: 0 } } as const,
    { name: t('bag.secondary'), spot: { area: 'hands', index: 1 } } as const,
    ...(weapon
      ? socketsOf(weapon).map((socket) => ({
          name: t(`sockets.${socket}`),
          spot: { area: 'socket', weapon: place, socket } as const,
        }))
      : []),
  ];
  return (
    <section aria-label={t('bag.workbench')} className="flex flex-col gap-2">
      <div
        className={clsx(
          styles.roomy,
          'relative grid h-28 place-items-center rounded-2xl bg-radial from-night-600 to-night-900',
        )}
      >
        {weapon && <Pixels sprite={lootSprite(weapon)} zoom={6} className="mb-4 max-h-20" />}
        <p
          className="title absolute inset-x-2 bottom-1 truncate text-center text-2xl"
          style={{ color: weapon && colourOf(weapon) }}
        >
          {weapon ? nameOf(weapon) : t('bag.workbench')}
        </p>
      </div>
      <div className="flex gap-(--gap)">
        {cells.map(({ name, spot }) => (
          <div key={name} className="flex w-(--cell) flex-col items-center">
            <Cell spot={spot} name={name} />
            <span
              aria-hidden
              className={clsx(
                styles.cellName,
                'font-display',
                spot.area === 'hands' ? 'text-accent' : 'text-muted',
              )}
            >
              {name}
            </span>
          </div>
        ))}
      </div>
    </section>
  );
}

function Grid() {
  const t = useTranslations('dungeon.bag');
  const { hero, blueprint } = useDesk();
  const { row, column, rows, columns } = OVERLAY;
  return (
    <section aria-label={t('cells')} className={clsx(styles.cells, 'relative')}>
      {[...hero.bag.keys()].map((index) => (
        <Cell key={index} spot={{ area: 'bag', index }} name={t('cell', { number: index + 1 })} />
      ))}
      {blueprint && (
        <div
          key={blueprint}
          className={clsx(styles.sheet, 'animate-rise')}
          style={{ gridArea: `${row + 1} / ${column + 1} / span ${rows} / span ${columns}` }}
        />
      )}
    </section>
  );
}

function Tooltip() {
  const { hovered, dragged, hero, selected } = useDesk();
  if (!hovered || dragged || (selected && contentOf(hero, selected) === hovered.loot)) {
    return null;
  }
  const { box, loot, beside } = hovered;
  // It slides up by as much of its height as the cell is down the screen, and so always fits.
  const style = {
    left: Math.min(beside.getBoundingClientRect().right + 8, innerWidth - 300),
    top: box.top,
    translate: `0 ${(-100 * box.top) / innerHeight}%`,
  };
  return (
    <div
      role="tooltip"
      style={style}
      className="pointer-events-none fixed z-10 w-72 rounded-2xl border border-night-500 bg-night-950 p-3 shadow-2xl"
    >
      <ItemCard loot={loot} />
    </div>
  );
}
