'use client';

import { clsx } from 'clsx';
import { type ReactNode, useEffect, useId, useRef } from 'react';

interface Props {
  readonly title: string;
  readonly lead?: string;
  readonly tone?: 'good' | 'bad';
  readonly children: ReactNode;
}

/** A dialog that only one of its own buttons can end: there is nothing to go back to. */
export function Sheet({ title, lead, tone, children }: Props) {
  const titleId = useId();
  const sheet = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    sheet.current?.showModal();
    // Not on a button: the key that was still firing would press it.
    sheet.current?.focus();
  }, []);

  return (
    <dialog
      ref={sheet}
      tabIndex={-1}
      aria-labelledby={titleId}
      closedby="none"
      onCancel={(event) => event.preventDefault()}
      className={clsx(
        'panel m-auto w-[min(34rem,calc(100vw-2rem))] animate-rise text-cream outline-none',
        tone === 'bad' ? 'backdrop:bg-[#4a0510]/65' : 'backdrop:bg-night-950/70',
      )}
    >
      <div className="grid gap-4 p-6 short:gap-2.5 short:p-4">
        <div className="text-center">
          <h2
            id={titleId}
            className={clsx(
              'title text-5xl short:text-4xl',
              tone === 'bad' ? 'text-bad' : 'text-accent',
            )}
          >
            {title}
          </h2>
          {lead && <p className="mt-2 text-muted short:mt-1 short:text-sm">{lead}</p>}
        </div>
        {children}
      </div>
    </dialog>
  );
}
