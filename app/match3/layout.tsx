import type { ReactNode } from 'react';
import { GameLayout, metadataOf } from '@/components/shell/game-layout';

export const generateMetadata = () => metadataOf('match3');

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <GameLayout game="match3" sections={['daily', 'today']}>
      {children}
    </GameLayout>
  );
}
