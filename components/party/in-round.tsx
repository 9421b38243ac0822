'use client';

// What a game's own screens place. Outside a round these show nothing, and load no more code.
import { createContext, type ReactNode, useContext } from 'react';

export interface RoundParts {
  readonly button: ReactNode;
  readonly rivals: ReactNode;
  readonly back: ReactNode;
  /** The party's sheet is open over the game, which should let go of keys and pointer. */
  readonly isCovered: boolean;
  /** The round or this match is over, and the player is about to be taken back. */
  readonly isOver: boolean;
  /** While held, the player is not taken back or on, so that the screen can play out the ending. */
  setHeld(isHeld: boolean): void;
}

export const RoundContext = createContext<RoundParts | null>(null);

/** Null outside a party's round. */
export function useRoundParts(): RoundParts | null {
  return useContext(RoundContext);
}

/** 44 px square. Opens the round's table, the chat, and the host's "End round". */
export function PartyButton() {
  return useRoundParts()?.button;
}

/**
 * The time left and everybody's score, live: one line of 28 px that scrolls sideways. It wraps
 * instead inside an element marked `data-roomy`.
 */
export function Rivals() {
  return useRoundParts()?.rivals;
}

/** The way on from a result. It counts down once the player is about to be taken back. */
export function BackToParty() {
  return useRoundParts()?.back;
}
