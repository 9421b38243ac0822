'use client';

import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface FormProps {
  readonly className?: string;
  readonly children: ReactNode;
  onSubmit(): void;
}

/** A panel that Enter submits. Checks are our own, so that their messages are in our language. */
export function Form({ className, children, onSubmit }: FormProps) {
  return (
    <form
      noValidate
      // Before the page has come alive, the browser then sends the form nowhere.
      method="dialog"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
      className={clsx('panel grid gap-5 p-5 short:gap-y-3 sm:p-6', className)}
    >
      {children}
    </form>
  );
}
