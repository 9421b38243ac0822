import { createContext, type ReactNode } from 'react';

/** What a daily or a ranked game shows in place of a solo game's own parts. */
interface VariantParts {
  /** Where Autoplay would be. */
  readonly badge: ReactNode;
  /** In the pause menu. */
  readonly exits: ReactNode;
  /** On the closing screen. */
  readonly onward: ReactNode;
  /** For a player who is out of a game that goes on. */
  readonly whileOut?: ReactNode;
}

export const VariantContext = createContext<VariantParts | null>(null);
