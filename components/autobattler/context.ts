import { createContext, type FocusEvent, type PointerEvent, use } from 'react';
import { type StoreApi, useStore } from 'zustand';
import type { Chapter } from '@/lib/games/autobattler/client/almanac';
import { type Attention, isSame, type Subject } from '@/lib/games/autobattler/client/attention';
import type { Session, SessionState } from '@/lib/games/autobattler/client/session';

export interface Play {
  readonly session: Session;
  readonly attention: StoreApi<Attention>;
  /** Where the almanac is open. */
  readonly almanac: StoreApi<Chapter | null>;
}

export const PlayContext = createContext<Play | null>(null);

export function usePlay(): Play {
  const play = use(PlayContext);
  if (!play) {
    throw new Error('This component belongs inside a game.');
  }
  return play;
}

export function useGame<T>(select: (state: SessionState) => T): T {
  return useStore(usePlay().session.store, select);
}

export function useAttention<T>(select: (attention: Attention) => T): T {
  return useStore(usePlay().attention, select);
}

/** Props for a button whose subject the details card explains: on hover, on focus and on a tap. */
export function useExplained(subject: Subject | null) {
  const { attention } = usePlay();
  const show = (isWanted: boolean) =>
    isWanted &&
    !isSame(attention.getState().hovered, subject) &&
    attention.setState({ hovered: subject });
  const hide = () => attention.setState({ hovered: null });
  return {
    // Not on entering, which also happens when something appears under a resting mouse.
    onPointerMove: (event: PointerEvent) => show(event.pointerType === 'mouse'),
    onFocus: (event: FocusEvent) => show(event.target.matches(':focus-visible')),
    onPointerLeave: hide,
    onBlur: hide,
    onClick: () =>
      attention.setState(({ chosen }) => ({ chosen: isSame(chosen, subject) ? null : subject })),
  };
}
