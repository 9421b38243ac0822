import type { ReactNode } from 'react';
import { Texts } from '@/components/shell/texts';

/** Not in the game's layout, since a party's table has no weight to spare. */
export function DailyTexts({ children }: { children: ReactNode }) {
  return <Texts sections={['autobattler', 'daily', 'today']}>{children}</Texts>;
}
