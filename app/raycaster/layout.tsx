import type { Viewport } from 'next';
import type { ReactNode } from 'react';
import { GameLayout, metadataOf } from '@/components/shell/game-layout';

export const viewport: Viewport = { viewportFit: 'cover' };

export const generateMetadata = () => metadataOf('raycaster');

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <GameLayout game="raycaster" sections={['daily', 'today']}>
      {children}
    </GameLayout>
  );
}
