import type { ReactNode } from 'react';
import { Texts } from '@/components/shell/texts';

export default function Layout({ children }: { children: ReactNode }) {
  return <Texts sections={['admin', 'profile', 'match3', 'match3Editor']}>{children}</Texts>;
}
