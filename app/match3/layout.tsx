import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Texts } from '@/components/shell/texts';

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('match3.card');
  return { title: t('title'), description: t('tagline') };
}

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <div data-game="match3" className="contents">
      <Texts game="match3">{children}</Texts>
    </div>
  );
}
