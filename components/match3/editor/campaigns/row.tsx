'use client';

import type { ReactNode } from 'react';
import { PageLink } from '@/components/ui/button';

interface Props {
  readonly href: string;
  readonly picture: ReactNode;
  readonly name: string;
  readonly badges: ReactNode;
  readonly detail: string;
  /** The tools, which go under the rest where there is no room beside it. */
  readonly children: ReactNode;
}

/** A campaign or a level in its list. */
export function Row({ href, picture, name, badges, detail, children }: Props) {
  return (
    <li className="panel flex flex-wrap items-center gap-x-3 gap-y-1 rounded-2xl p-2.5 has-[a:hover]:border-accent">
      <PageLink
        href={href}
        className="flex min-w-0 flex-[99] basis-72 items-center gap-3 rounded-xl"
      >
        {picture}
        <span className="grid min-w-0 gap-1">
          <span className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <span className="wrap-anywhere font-bold text-lg leading-tight">{name}</span> {badges}
          </span>{' '}
          <span className="wrap-anywhere text-muted text-sm leading-tight">{detail}</span>
        </span>
      </PageLink>
      <div className="flex flex-auto items-center justify-between gap-2">{children}</div>
    </li>
  );
}
