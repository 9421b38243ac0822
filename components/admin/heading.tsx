import type { ReactNode } from 'react';

/** A dashboard page's title, beside the controls for the whole page. */
export function Heading({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
      <h1 className="title text-5xl">{title}</h1>
      {children}
    </div>
  );
}
