import { X } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { useIsOutdated } from '@/lib/platform/browser/updates';
import { useIsPlaying } from './use-is-playing';

/**
 * Asks a page of an older build to reload, between games. It lies over the header, and is no lazy
 * toast, since the server no longer has that build's scripts.
 */
export function UpdateNotice() {
  const t = useTranslations('site.update');
  const isOutdated = useIsOutdated();
  const isPlaying = useIsPlaying();
  const path = usePathname();
  const [putOffAt, setPutOffAt] = useState<string>();

  if (!isOutdated || isPlaying || putOffAt === path) {
    return null;
  }
  return (
    <div
      role="status"
      className="absolute inset-0 z-10 flex items-center justify-center gap-2 bg-night-800 pr-2 pl-4 xl:rounded-b-2xl"
    >
      <p className="mr-2 font-semibold text-sm">{t('text')}</p>
      <Button
        look="primary"
        className="min-h-10! short:min-h-8! shrink-0 px-4! text-sm"
        onClick={() => location.reload()}
      >
        {t('reload')}
      </Button>
      <IconButton label={t('later')} onClick={() => setPutOffAt(path)}>
        <X />
      </IconButton>
    </div>
  );
}
