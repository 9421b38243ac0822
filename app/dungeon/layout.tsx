import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Texts } from '@/components/shell/texts';

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('dungeon.card');
  return { title: t('title'), description: t('tagline') };
}

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <div data-game="dungeon" className="contents">
      <Texts game="dungeon">{children}</Texts>
    </div>
  );
}
