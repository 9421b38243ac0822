import type { ReactNode } from 'react';
import { GameLayout, metadataOf } from '@/components/shell/game-layout';

export const generateMetadata = () => metadataOf('raycaster');

export default function Layout({ children }: { children: ReactNode }) {
  return <GameLayout game="raycaster">{children}</GameLayout>;
}
