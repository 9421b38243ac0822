import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Texts } from '@/components/shell/texts';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('admin'))('title'), robots: { index: false } };
}

export default function Layout({ children }: { children: ReactNode }) {
  return <Texts sections={['admin', 'profile']}>{children}</Texts>;
}
