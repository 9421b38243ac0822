import { createContext } from 'react';

/** Set while the game on the table is a daily. */
export const DailyContext = createContext<{
  readonly id: string;
  readonly kind: 'try' | 'practice' | 'trial';
  onExit(): void;
} | null>(null);
