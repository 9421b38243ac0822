'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Reply } from '@/lib/platform/browser/http';
import { Button } from './button';
import { FailureNotice } from './notice';
import { HoppingDots } from './screens';

interface LoadedProps<T> {
  /** What `useReply` gives. */
  readonly asked: readonly [Reply<T> | null, () => void];
  children(data: T): ReactNode;
}

/** A part of a page that waits for a request: its loading state, its error state, or its content. */
export function Loaded<T>({ asked: [reply, askAgain], children }: LoadedProps<T>) {
  const t = useTranslations('site.common');
  if (!reply) {
    return (
      <div role="status" aria-label={t('loading')} className="grid min-h-40 place-items-center">
        <HoppingDots />
      </div>
    );
  }
  if (!reply.ok) {
    return (
      <div className="flex flex-col items-center gap-3 py-6">
        <FailureNotice failure={reply} />
        <Button onClick={askAgain}>{t('retry')}</Button>
      </div>
    );
  }
  return children(reply.data);
}
