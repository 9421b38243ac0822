'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';

export interface Question {
  readonly title: string;
  readonly text: string;
  readonly confirm: string;
  readonly isDestructive?: boolean;
  onConfirm(): void;
}

/** Unlike `ActionDialog` it closes at once, because the page behind it shows what follows. */
export function ConfirmDialog({
  title,
  text,
  confirm,
  isDestructive,
  children,
  onConfirm,
  onClose,
}: Question & { children?: ReactNode; onClose(): void }) {
  const t = useTranslations('site.common');
  return (
    <Dialog title={title} onClose={onClose}>
      <p className="wrap-anywhere text-muted">{text}</p>
      {children}
      <div className="flex flex-wrap gap-3 *:flex-auto">
        <Button onClick={onClose}>{t('cancel')}</Button>
        <Button
          look={isDestructive ? 'danger' : 'primary'}
          onClick={() => {
            onClose();
            onConfirm();
          }}
        >
          {confirm}
        </Button>
      </div>
    </Dialog>
  );
}
