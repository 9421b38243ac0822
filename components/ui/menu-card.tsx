import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { PageLink } from './button';

interface MenuCardProps {
  readonly href: string;
  readonly icon: ReactNode;
  readonly title: string;
  readonly text: string;
  readonly isPrimary?: boolean;
}

export function MenuCard({ href, icon, title, text, isPrimary }: MenuCardProps) {
  return (
    <PageLink
      href={href}
      className={clsx(
        'panel group flex items-center gap-4 p-4 transition-[translate,box-shadow,border-color] duration-100 hover:border-accent active:translate-y-1 active:shadow-none short:p-2.5',
        isPrimary && 'border-accent/70 bg-linear-to-r from-accent/20 to-night-800',
      )}
    >
      <span
        className={clsx(
          'grid size-14 shrink-0 place-items-center rounded-2xl short:size-11 [&>svg]:size-7',
          isPrimary ? 'bg-accent text-night-950' : 'bg-night-700 text-accent',
        )}
      >
        {icon}
      </span>
      <span className="min-w-0 flex-1">
        <span className="title block text-[1.65rem] sm:text-3xl">{title}</span>
        <span className="mt-1 block text-muted text-sm short:mt-0">{text}</span>
      </span>
      <ChevronRight className="shrink-0 text-muted transition-transform group-hover:translate-x-1" />
    </PageLink>
  );
}
