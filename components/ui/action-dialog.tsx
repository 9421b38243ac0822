'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Reply } from '@/lib/platform/browser/http';
import { Button } from './button';
import { Dialog } from './dialog';
import { FailureNotice } from './notice';
import { useAttempt } from './use-attempt';

interface ActionDialogProps {
  readonly title: string;
  /** What will happen. */
  readonly text?: string;
  readonly submit: string;
  readonly isDestructive?: boolean;
  /** The fields, if any. */
  readonly children?: ReactNode;
  action(): Promise<Reply<unknown>>;
  /** Follows a success, after which the dialog closes. */
  onDone?(): void;
  onClose(): void;
}

/** Asks before a request, and stays open with the reason if that fails, until a field changes. */
export function ActionDialog({
  title,
  text,
  submit,
  isDestructive,
  children,
  action,
  onDone,
  onClose,
}: ActionDialogProps) {
  const t = useTranslations('site.common');
  const { attempt, isBusy, failure, clearFailure } = useAttempt();

  async function run(): Promise<void> {
    if (!isBusy && (await attempt(action)) !== undefined) {
      onDone?.();
      onClose();
    }
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form
        noValidate
        className="flex flex-col gap-4"
        onChange={clearFailure}
        onSubmit={(event) => {
          event.preventDefault();
          run();
        }}
      >
        {text && <p className="wrap-anywhere text-muted">{text}</p>}
        {children}
        <FailureNotice failure={failure} />
        <div className="flex flex-wrap gap-3 *:flex-auto">
          <Button onClick={onClose}>{t('cancel')}</Button>
          <Button type="submit" look={isDestructive ? 'danger' : 'primary'} isBusy={isBusy}>
            {submit}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
