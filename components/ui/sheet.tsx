'use client';

import { clsx } from 'clsx';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from 'react';
import { holdOff, isHeldOff } from './stray-presses';

interface Props {
  readonly title: string;
  readonly lead?: string;
  readonly tone?: 'good' | 'bad';
  /** On a phone held sideways it takes the width, for want of height. */
  readonly isWide?: boolean;
  readonly children: ReactNode;
  /** The main way on, which Enter takes while no button has the focus. */
  onConfirm?(): void;
}

/**
 * A dialog that only one of its own buttons can end: there is nothing to go back to. It opens
 * unasked, so at first it ignores the presses that were still meant for the game.
 */
export function Sheet({ title, lead, tone, isWide, children, onConfirm }: Props) {
  const titleId = useId();
  const sheet = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    show(sheet.current);
    holdOff(sheet.current);
  }, []);

  function pressKey({ key, repeat, target, currentTarget }: KeyboardEvent): void {
    if (key === 'Enter' && !repeat && target === currentTarget && !isHeldOff(currentTarget)) {
      onConfirm?.();
    }
  }

  return (
    <dialog
      ref={sheet}
      tabIndex={-1}
      aria-labelledby={titleId}
      closedby="none"
      // Without `closedby`, as in Safari, Esc asks to cancel, and a second Esc may close it anyway.
      onCancel={(event) => event.preventDefault()}
      onClose={({ currentTarget }) => show(currentTarget)}
      onKeyDown={pressKey}
      className={clsx(
        'panel m-auto w-[min(34rem,calc(100vw-2rem))] animate-rise text-cream outline-none',
        isWide && 'short:w-[min(46rem,calc(100vw-2rem))]',
        tone === 'bad' ? 'backdrop:bg-[#4a0510]/65' : 'backdrop:bg-night-950/70',
      )}
    >
      <div className="grid grid-cols-1 gap-4 p-6 short:gap-2.5 short:p-4 max-[25rem]:p-4">
        <div className="text-center">
          <h2
            id={titleId}
            className={clsx(
              'title text-5xl short:text-4xl max-[25rem]:text-4xl',
              tone === 'bad' ? 'text-bad' : 'text-accent',
            )}
          >
            {title}
          </h2>
          {lead && (
            <p className="mt-2 text-muted short:mt-1 short:text-sm max-[25rem]:text-sm">{lead}</p>
          )}
        </div>
        {children}
      </div>
    </dialog>
  );
}

function show(sheet: HTMLDialogElement | null): void {
  sheet?.showModal();
  // Not on a button: the key that was still firing would press it.
  sheet?.focus();
}
