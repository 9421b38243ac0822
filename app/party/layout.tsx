import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { previewOf } from '@/components/previews/metadata';
import { Texts } from '@/components/shell/texts';

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('party');
  return { title: t('title'), description: t('gate.invited'), ...(await previewOf('party')) };
}

export default function Layout({ children }: { children: ReactNode }) {
  return <Texts sections={['party', 'chat']}>{children}</Texts>;
}
