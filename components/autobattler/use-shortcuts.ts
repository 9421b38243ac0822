import { useEffect } from 'react';
import { NO_ATTENTION } from '@/lib/games/autobattler/client/attention';
import { freeBenchSpot, freeBoardSpot } from '@/lib/games/autobattler/rules/roster';
import { isOnBoard } from '@/lib/games/autobattler/rules/spots';
import { type Play, usePlay } from './context';
import { putDown } from './dragging';

/** By the key's position. */
const SHORTCUTS: Readonly<Record<string, (play: Play) => void>> = {
  ...Object.fromEntries(
    [0, 1, 2, 3, 4].map((slot) => [
      `Digit${slot + 1}`,
      ({ session }: Play) => session.order({ action: 'buy', slot }),
    ]),
  ),
  KeyD: ({ session }) => session.order({ action: 'reroll' }),
  KeyF: ({ session }) => session.order({ action: 'buy_xp' }),
  KeyL: ({ session }) => session.order({ action: 'lock' }),
  KeyN: goOn,
  KeyB: ({ almanac }) => almanac.setState('units', true),
  KeyT: ({ almanac }) => almanac.setState('planner', true),
  ArrowLeft: enterBoard,
  ArrowRight: enterBoard,
  ArrowUp: enterBoard,
  ArrowDown: enterBoard,
  KeyE: sell,
  KeyW: swapSides,
  Escape: back,
};

export function useShortcuts(): void {
  const play = usePlay();

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const shortcut = SHORTCUTS[event.code];
      const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
      if (shortcut && isPlain && !document.querySelector('dialog[open]')) {
        event.preventDefault();
        shortcut(play);
      }
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [play]);
}

function goOn({ session }: Play): void {
  const { fight, state } = session.store.getState();
  if (fight) {
    session.endFight();
  } else {
    session.order({ action: state.ready ? 'unready' : 'next' });
  }
}

/** Once the focus is on a spot, the board steers it. */
function enterBoard(): void {
  if (!document.activeElement?.matches('[data-spot]')) {
    document.querySelector<HTMLElement>('[data-spot][tabindex="0"]')?.focus();
  }
}

function unitInView({ session, attention }: Play) {
  const { hovered, chosen } = attention.getState();
  const subject = hovered ?? chosen;
  return session.store
    .getState()
    .holding.units.find(({ id }) => subject?.type === 'unit' && id === subject.id);
}

function sell(play: Play): void {
  const unit = unitInView(play);
  if (unit) {
    play.session.order({ action: 'sell', unit_id: unit.id });
  }
}

function swapSides(play: Play): void {
  const unit = unitInView(play);
  const { holding } = play.session.store.getState();
  const spot =
    unit && (isOnBoard(unit) ? freeBenchSpot(holding) : freeBoardSpot(holding, unit.kind));
  if (unit && spot !== undefined) {
    putDown(play, { type: 'unit', id: unit.id }, spot);
  }
}

/** Lets go of what is held or scouted; with nothing to let go of, pauses. */
function back({ session, attention }: Play): void {
  const { chosen, dragged, scouted } = attention.getState();
  if (chosen || dragged || scouted !== null) {
    attention.setState(NO_ATTENTION);
  } else {
    session.setPaused(true);
  }
}
