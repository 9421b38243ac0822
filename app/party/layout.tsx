import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Texts } from '@/components/shell/texts';

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('party');
  return { title: t('title'), description: t('gate.invited') };
}

export default function Layout({ children }: { children: ReactNode }) {
  return <Texts sections={['party', 'chat']}>{children}</Texts>;
}
