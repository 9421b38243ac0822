'use client';

import { Unplug } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import { MessageScreen } from '@/components/ui/screens';
import { reportError } from '@/lib/platform/browser/report-errors';

/** What an error boundary shows. It reloads, which also mends a page left over from an old build. */
export function Crash({ error }: { error: Error }) {
  const t = useTranslations('site');
  useEffect(() => reportError(error), [error]);
  return (
    <MessageScreen picture={<Unplug />} title={t('crash.title')} text={t('crash.text')}>
      <Button look="primary" onClick={() => location.reload()}>
        {t('crash.reload')}
      </Button>
      <ButtonLink href="/">{t('common.toHub')}</ButtonLink>
    </MessageScreen>
  );
}
