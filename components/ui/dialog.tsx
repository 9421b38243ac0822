'use client';

import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type MouseEvent, type ReactNode, useEffect, useId, useRef } from 'react';
import { IconButton } from './button';
import { isSecondTap } from './stray-presses';

interface DialogProps {
  readonly title: string;
  readonly isWide?: boolean;
  /** A stray click beside it does not close it. */
  readonly isInsistent?: boolean;
  /** `KeyboardEvent.code` values that close it besides Esc, such as the key that opened it. */
  readonly closeKeys?: readonly string[];
  readonly children: ReactNode;
  onClose(): void;
}

/** Open for as long as it is rendered. The browser traps the focus, and closes it on Esc. */
export function Dialog({ title, isWide, isInsistent, closeKeys, children, onClose }: DialogProps) {
  const t = useTranslations('site.common');
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const beganBeside = useRef(false);

  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => (opener instanceof HTMLElement ? opener.focus() : undefined);
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      // Safari has no `closedby="any"`, which would also close it on a double click's second half.
      onPointerDown={(event) => {
        beganBeside.current = isBeside(event) && !isSecondTap();
      }}
      onClick={(event) => !isInsistent && beganBeside.current && isBeside(event) && onClose()}
      onKeyDown={({ code, repeat }) =>
        code !== 'Escape' && !repeat && closeKeys?.includes(code) && onClose()
      }
      onClose={onClose}
      className={clsx(
        'panel m-auto animate-rise text-cream backdrop:bg-night-950/80',
        isWide ? 'w-[min(46rem,calc(100vw-2rem))]' : 'w-[min(26rem,calc(100vw-2rem))]',
      )}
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

/** The backdrop's events go to the dialog, as do those of its border and scroll bar. */
function isBeside({ target, currentTarget, clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  const isWithin = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
  return target === currentTarget && !isWithin;
}
