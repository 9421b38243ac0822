import type { ReactNode } from 'react';
import { GameLayout, metadataOf } from '@/components/shell/game-layout';

export const generateMetadata = () => metadataOf('connect-four');

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <GameLayout game="connect-four" sections={['daily', 'today', 'chat', 'rivalry']}>
      {children}
    </GameLayout>
  );
}
