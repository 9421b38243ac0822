'use client';

import type { ReactNode } from 'react';
import { BackLink } from '@/components/ui/screens';

interface Props {
  readonly title: string;
  readonly backHref?: string;
  /** The page's actions. */
  readonly children?: ReactNode;
}

export function Heading({ title, backHref, children }: Props) {
  return (
    <div className="flex flex-wrap items-center justify-between gap-3">
      <div className="flex min-w-0 grow basis-48 items-center gap-3">
        {backHref && <BackLink href={backHref} />}
        <h1 className="title wrap-anywhere text-4xl max-sm:tight:text-3xl sm:text-5xl">{title}</h1>
      </div>
      <div className="flex flex-wrap items-center gap-3 empty:hidden max-sm:*:flex-auto">
        {children}
      </div>
    </div>
  );
}
