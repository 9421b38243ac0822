'use client';

import {
  DndContext,
  type DragEndEvent,
  DragOverlay,
  type DragStartEvent,
  PointerSensor,
  pointerWithin,
  useDraggable,
  useSensor,
  useSensors,
} from '@dnd-kit/core';
import type { ReactNode } from 'react';
import { playSound } from '@/lib/canvas/audio';
import type { Held } from '@/lib/games/autobattler/client/attention';
import { isLocked } from '@/lib/games/autobattler/client/session';
import { sounds } from '@/lib/games/autobattler/client/sounds';
import { unitAt } from '@/lib/games/autobattler/rules/roster';
import { placeOf } from '@/lib/games/autobattler/rules/spots';
import { ItemIcon, Token } from './art';
import { type Play, useAttention, useGame, usePlay } from './context';

/** The id of the drop zone that sells. The others' ids are their spots, as text. */
export const SELL_ZONE = 'sell';

/** A shorter slip is still a tap. */
const SENSOR = { activationConstraint: { distance: 6 } };

/** The library's own texts are English only, and about a keyboard scheme that we do not use. */
const silent = () => undefined;
const ACCESSIBILITY = {
  announcements: {
    onDragStart: silent,
    onDragOver: silent,
    onDragEnd: silent,
    onDragCancel: silent,
  },
  screenReaderInstructions: { draggable: '' },
};

export function Dragging({ children }: { children: ReactNode }) {
  const play = usePlay();
  const { attention } = play;
  const sensors = useSensors(useSensor(PointerSensor, SENSOR));

  function lift({ active }: DragStartEvent): void {
    playSound(sounds.lift);
    attention.setState({ dragged: active.data.current?.held, chosen: null, hovered: null });
  }

  function drop({ over }: DragEndEvent): void {
    const { dragged } = attention.getState();
    attention.setState({ dragged: null });
    if (dragged?.type === 'unit' && over?.id === SELL_ZONE) {
      play.session.order({ action: 'sell', unit_id: dragged.id });
    } else if (dragged && over && over.id !== SELL_ZONE) {
      putDown(play, dragged, Number(over.id));
    }
  }

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={pointerWithin}
      accessibility={ACCESSIBILITY}
      autoScroll={false}
      onDragStart={lift}
      onDragEnd={drop}
      onDragCancel={() => attention.setState({ dragged: null })}
    >
      {children}
      <DragOverlay dropAnimation={null} className="pointer-events-none">
        <Lifted />
      </DragOverlay>
    </DndContext>
  );
}

/** Makes a button the handle of what it shows. */
export function useHandle(id: string, held: Held | null) {
  const isBusy = useGame(isLocked);
  return useDraggable({ id, data: { held }, disabled: !held || isBusy });
}

/** Moves a held unit to the spot, or gives a held item to the unit there. */
export function putDown({ session, attention }: Play, held: Held, spot: number): void {
  const there = unitAt(session.store.getState().holding, spot);
  attention.setState({ chosen: null });
  if (held.type === 'unit' && there?.id !== held.id) {
    session.order({ action: 'move', unit_id: held.id, to: placeOf(spot) });
  } else if (held.type === 'loose' && there) {
    session.order({ action: 'equip', unit_id: there.id, item: held.index });
  }
}

function Lifted() {
  const dragged = useAttention((attention) => attention.dragged);
  const { units, items } = useGame(({ holding }) => holding);
  const unit = dragged?.type === 'unit' && units.find(({ id }) => id === dragged.id);
  const item = dragged?.type === 'loose' && items[dragged.index];
  const className = 'absolute top-1/2 left-1/2 -translate-1/2 drop-shadow-[0_0.5rem_0.4rem_#000a]';
  return (
    <>
      {unit && <Token look={unit} className={`${className} w-[150%] max-w-none`} />}
      {item && <ItemIcon id={item} className={`${className} w-full`} />}
    </>
  );
}
