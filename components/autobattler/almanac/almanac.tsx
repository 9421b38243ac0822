import { useTranslations } from 'next-intl';
import { Suspense } from 'react';
import { Dialog } from '@/components/ui/dialog';
import { LoadingScreen } from '@/components/ui/screens';
import { onDemand } from '../on-demand';
import type { ChaptersProps } from './chapters';

const Chapters = onDemand(() => import('./chapters'));

export function Almanac({ onClose, ...props }: ChaptersProps & { onClose(): void }) {
  const t = useTranslations('autobattler.almanac');
  return (
    <Dialog title={t('title')} isWide onClose={onClose}>
      <div className="-mt-2 flex h-[min(36rem,100dvh-8.25rem)] flex-col gap-2 max-sm:-mx-3.5 max-sm:-mb-3.5 short:-my-1.5 short:h-[calc(100dvh-6.75rem)] short:gap-1">
        <Suspense fallback={<LoadingScreen />}>
          <Chapters {...props} />
        </Suspense>
      </div>
    </Dialog>
  );
}
