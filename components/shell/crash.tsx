'use client';

import { Unplug } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Button, ButtonLink } from '@/components/ui/button';
import { MessageScreen } from '@/components/ui/screens';

/** What an error boundary shows. It reloads, which also mends a page left over from an old build. */
export function Crash() {
  const t = useTranslations('site');
  return (
    <MessageScreen picture={<Unplug />} title={t('crash.title')} text={t('crash.text')}>
      <Button look="primary" onClick={() => location.reload()}>
        {t('crash.reload')}
      </Button>
      <ButtonLink href="/">{t('common.toHub')}</ButtonLink>
    </MessageScreen>
  );
}
