import type { ReactNode } from 'react';
import { GameLayout, metadataOf } from '@/components/shell/game-layout';

export const generateMetadata = () => metadataOf('autobattler');

export default function Layout({ children }: { children: ReactNode }) {
  return <GameLayout game="autobattler">{children}</GameLayout>;
}
