'use client';

import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { IconButton } from './button';

interface DialogProps {
  readonly title: string;
  /** A stray click beside it does not close it. */
  readonly isInsistent?: boolean;
  readonly children: ReactNode;
  onClose(): void;
}

/** Open for as long as it is rendered. The browser traps the focus, and closes it on Esc. */
export function Dialog({ title, isInsistent, children, onClose }: DialogProps) {
  const t = useTranslations('site.common');
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);

  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => (opener instanceof HTMLElement ? opener.focus() : undefined);
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      closedby={isInsistent ? 'closerequest' : 'any'}
      onClose={onClose}
      className="panel m-auto w-[min(26rem,calc(100vw-2rem))] animate-rise text-cream backdrop:bg-night-950/80"
    >
      <div className="relative flex flex-col gap-5 p-6 short:gap-3 short:p-4">
        <h2 id={titleId} className="title wrap-anywhere pr-10 text-4xl">
          {title}
        </h2>
        {children}
        <div className="absolute top-4 right-3 short:top-2">
          <IconButton label={t('close')} onClick={onClose}>
            <X />
          </IconButton>
        </div>
      </div>
    </dialog>
  );
}
