import type { Viewport } from 'next';
import type { ReactNode } from 'react';
import { GameLayout, metadataOf } from '@/components/shell/game-layout';

export const viewport: Viewport = { viewportFit: 'cover' };

export const generateMetadata = () => metadataOf('dungeon');

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <GameLayout game="dungeon" sections={['daily', 'today']}>
      {children}
    </GameLayout>
  );
}
