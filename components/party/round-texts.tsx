import type { ReactNode } from 'react';
import { Texts } from '@/components/shell/texts';
import type { GameName } from '@/lib/platform/game-names';

/** Goes around a `RoundPage` in a game's `page.tsx`, so that its other pages do without these. */
export function RoundTexts({ game, children }: { game: GameName; children: ReactNode }) {
  return <Texts sections={[game, 'party', 'chat']}>{children}</Texts>;
}
