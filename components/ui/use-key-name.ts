import { useTranslations } from 'next-intl';
import { useEffect } from 'react';
import { keyName, readLayout, useLayout } from '@/lib/canvas/key-names';
import { usePreferences } from '@/lib/platform/browser/preferences';

/** Names a key as the player's keyboard does, in their language. */
export function useKeyName(): (code: string | undefined) => string {
  const t = useTranslations('site.keys');
  const layout = useLayout();
  const typed = usePreferences(({ keyNames }) => keyNames);
  useEffect(() => {
    readLayout();
  }, []);
  return (code) => {
    if (code === 'Space') {
      return t('space');
    }
    return code ? keyName(code, layout, typed) : t('none');
  };
}
