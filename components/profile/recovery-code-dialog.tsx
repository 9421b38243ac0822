'use client';

import { Copy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Button } from '@/components/ui/button';
import { CopyButton } from '@/components/ui/copy-button';
import { Dialog } from '@/components/ui/dialog';
import { useRecoveryCode } from '@/lib/platform/browser/account';

export function RecoveryCodeDialog() {
  const t = useTranslations('profile.recoveryCode');
  const code = useRecoveryCode();
  const close = () => useRecoveryCode.setState(null, true);
  return (
    code && (
      <Dialog title={t('title')} isInsistent onClose={close}>
        <p className="text-muted">{t('text')}</p>
        <code className="select-all rounded-xl bg-night-950 px-2 py-4 text-center font-bold font-mono text-accent text-lg">
          {code}
        </code>
        <div className="flex flex-wrap gap-3 *:flex-auto">
          <CopyButton look="secondary" text={code} icon={<Copy />} label={t('copy')} />
          <Button look="primary" onClick={close}>
            {t('done')}
          </Button>
        </div>
      </Dialog>
    )
  );
}
