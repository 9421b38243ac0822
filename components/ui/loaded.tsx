'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from './button';
import { FailureNotice } from './notice';
import { HoppingDots } from './screens';
import type { Read } from './use-read';

interface LoadedProps<T> {
  readonly asked: Read<T>;
  children(data: T): ReactNode;
}

/** A part of a page that waits for a request: its loading state, its error state, or its content. */
export function Loaded<T>({
  asked: { data, failure, isLoading, reload },
  children,
}: LoadedProps<T>) {
  const t = useTranslations('site.common');
  if (failure) {
    return (
      <div className="flex flex-col items-center gap-3 py-6">
        <FailureNotice failure={failure} />
        <Button onClick={reload}>{t('retry')}</Button>
      </div>
    );
  }
  if (isLoading || data === undefined) {
    return (
      <div role="status" aria-label={t('loading')} className="grid min-h-40 place-items-center">
        <HoppingDots />
      </div>
    );
  }
  return children(data);
}
