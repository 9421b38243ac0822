import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { ProfileFrame } from '@/components/profile/frame';
import { Texts } from '@/components/shell/texts';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('site.profile'))('title') };
}

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <Texts sections={['profile', 'rivalry']}>
      <ProfileFrame>{children}</ProfileFrame>
    </Texts>
  );
}
