import type { LucideIcon } from 'lucide-react';
import { PageLink } from '@/components/ui/button';

export const TILE =
  'panel flex flex-col items-center justify-center gap-1 px-1 py-3 text-center font-semibold text-sm leading-tight transition-[translate,box-shadow,border-color] duration-100 hover:border-accent active:translate-y-1 active:shadow-none';

interface LinkTilesProps {
  readonly label: string;
  readonly links: readonly { href: string; Icon: LucideIcon; text: string }[];
}

/** The lesser ways on from a menu. */
export function LinkTiles({ label, links }: LinkTilesProps) {
  return (
    <nav
      aria-label={label}
      className="grid grid-cols-3 gap-3 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none"
    >
      {links.map(({ href, Icon, text }) => (
        <PageLink
          key={href}
          href={href}
          className={`${TILE} short:flex-row short:gap-2 short:py-2`}
        >
          <Icon className="size-6 shrink-0 text-accent short:size-5" />
          {text}
        </PageLink>
      ))}
    </nav>
  );
}
