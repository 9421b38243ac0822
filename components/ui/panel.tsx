import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface PanelProps {
  readonly title: string;
  readonly text?: string;
  /** Stand beside the title. */
  readonly tools?: ReactNode;
  readonly className?: string;
  readonly children?: ReactNode;
}

/** A titled part of a page. */
export function Panel({ title, text, tools, className, children }: PanelProps) {
  return (
    <section
      aria-label={title}
      className={clsx('panel flex min-w-0 flex-col gap-4 p-4 sm:p-5', className)}
    >
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <h2 className="title wrap-anywhere text-3xl">{title}</h2>
          {text && <p className="mt-1 text-muted text-sm">{text}</p>}
        </div>
        {tools}
      </div>
      {children}
    </section>
  );
}

/** In place of a list that has nothing in it. */
export function Empty({ icon, children }: { icon: ReactNode; children: ReactNode }) {
  return (
    <p className="flex flex-col items-center gap-2 px-4 py-8 text-center text-muted text-sm [&>svg]:size-9 [&>svg]:text-night-500">
      {icon}
      {children}
    </p>
  );
}
