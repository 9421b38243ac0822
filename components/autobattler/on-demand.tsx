import { useTranslations } from 'next-intl';
import { type ComponentType, lazy } from 'react';
import { Notice } from '@/components/ui/notice';

/** Like `lazy`, but a part that cannot be fetched says so, and leaves the game around it running. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
) {
  return lazy<ComponentType<Props>>(() => load().catch(() => ({ default: NotLoaded })));
}

function NotLoaded() {
  const t = useTranslations();
  return (
    <Notice tone="offline">
      {t('autobattler.missing.part')}{' '}
      <button
        type="button"
        onClick={() => location.reload()}
        className="-m-3 p-3 font-bold text-cream underline"
      >
        {t('site.saves.reload')}
      </button>
    </Notice>
  );
}
