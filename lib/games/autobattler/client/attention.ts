import { createStore } from 'zustand';
import type { AugmentId } from '../content/augments';
import type { TraitId } from '../content/traits';
import type { Fielded } from '../rules/state';

export type Look = Pick<Fielded, 'kind' | 'stars' | 'items'>;

/** What the player can pick up: one of their units, or a loose item by its index. */
export type Held =
  | { readonly type: 'unit'; readonly id: number }
  | { readonly type: 'loose'; readonly index: number };

/** What the details card can explain. */
export type Subject =
  | Held
  | { readonly type: 'creature'; readonly look: Look }
  | { readonly type: 'trait'; readonly id: TraitId }
  | { readonly type: 'augment'; readonly id: AugmentId }
  | { readonly type: 'income' };

/** What the player is looking at. None of it is part of the game. */
export interface Attention {
  readonly hovered: Subject | null;
  readonly chosen: Subject | null;
  readonly dragged: Held | null;
  readonly scouted: number | null;
}

export const NO_ATTENTION: Attention = {
  hovered: null,
  chosen: null,
  dragged: null,
  scouted: null,
};

export function createAttention() {
  return createStore<Attention>(() => NO_ATTENTION);
}

export function heldOf({ dragged, chosen }: Attention): Held | null {
  return dragged ?? (chosen?.type === 'unit' || chosen?.type === 'loose' ? chosen : null);
}

export function isSame(one: Subject | null, other: Subject | null): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
