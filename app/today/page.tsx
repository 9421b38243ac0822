import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { OverviewPage } from '@/components/daily/overview-page';
import { Texts } from '@/components/shell/texts';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('today'))('overview') };
}

export default function Page() {
  return (
    <Texts sections={['daily', 'today']}>
      <OverviewPage />
    </Texts>
  );
}
