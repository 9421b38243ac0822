import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { FailureNotice } from '@/components/ui/notice';
import { LoadingScreen } from '@/components/ui/screens';
import { isOutage, type Reply } from '@/lib/platform/browser/http';
import { DiscPair } from '../disc';

interface LoadedProps<T> {
  readonly reply: Reply<T> | null;
  reload(): void;
  children(data: T): ReactNode;
}

/** The part of a page that waits for a route, with its loading and failed states. */
export function Loaded<T>({ reply, reload, children }: LoadedProps<T>) {
  const t = useTranslations('site.common');
  if (!reply) {
    return (
      <div className="flex min-h-64">
        <LoadingScreen />
      </div>
    );
  }
  if (reply.ok) {
    return children(reply.data);
  }
  return (
    <>
      <FailureNotice failure={reply} />
      {isOutage(reply) && <Button onClick={reload}>{t('retry')}</Button>}
    </>
  );
}

export function Empty({ text, children }: { text: string; children?: ReactNode }) {
  return (
    <div className="panel flex flex-col items-center gap-4 px-6 py-8 text-center short:py-4">
      <DiscPair />
      <p className="max-w-sm text-muted">{text}</p>
      {children}
    </div>
  );
}
