'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { PageLink } from './button';

interface Tab {
  readonly href: string;
  readonly icon: ReactNode;
  readonly label: string;
  /** Things that wait there. */
  readonly count?: number;
}

/** Links to the pages of one section. The one whose address fits best is the current one. */
export function Tabs({ label, tabs }: { label: string; tabs: readonly Tab[] }) {
  const path = usePathname();
  const current = tabs
    .filter(({ href }) => path.startsWith(href))
    .sort((a, b) => b.href.length - a.href.length)[0];
  return (
    <nav aria-label={label} className="flex flex-wrap gap-1 rounded-2xl bg-night-950/70 p-1">
      {tabs.map((tab) => (
        <PageLink
          key={tab.href}
          href={tab.href}
          aria-current={tab === current ? 'page' : undefined}
          className="flex min-h-11 flex-auto items-center justify-center gap-2 rounded-xl px-3 font-semibold text-muted text-sm transition-colors hover:text-cream aria-[current]:bg-night-600 aria-[current]:text-cream [&>svg]:size-4.5 [&>svg]:shrink-0 max-[24rem]:[&>svg]:hidden"
        >
          {tab.icon}
          {tab.label}
          {Boolean(tab.count) && (
            <span className="rounded-full bg-accent px-1.5 text-night-950 text-xs leading-5">
              {tab.count}
            </span>
          )}
        </PageLink>
      ))}
    </nav>
  );
}
