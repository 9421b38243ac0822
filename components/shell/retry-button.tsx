'use client';

import { useTranslations } from 'next-intl';
import { useCallback, useEffect } from 'react';
import { Button } from '@/components/ui/button';

/** Loads the page that was asked for, also by itself once the network is back. */
export function RetryButton({ ownPath }: { ownPath: string }) {
  const t = useTranslations('site.common');
  const retry = useCallback(
    () => (location.pathname === ownPath ? location.replace('/') : location.reload()),
    [ownPath],
  );

  useEffect(() => {
    addEventListener('online', retry);
    return () => removeEventListener('online', retry);
  }, [retry]);

  return <Button onClick={retry}>{t('retry')}</Button>;
}
