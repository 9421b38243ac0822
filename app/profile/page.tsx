import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';

export { Profile as default } from '@/components/shell/profile';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('site.profile'))('title') };
}
