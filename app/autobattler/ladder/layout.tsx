import type { ReactNode } from 'react';
import { Texts } from '@/components/shell/texts';

export default function Layout({ children }: { children: ReactNode }) {
  return <Texts sections={['autobattler', 'ladder', 'daily']}>{children}</Texts>;
}
