import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';

interface ActionRowProps {
  readonly icon: ReactNode;
  readonly label: string;
  readonly isDestructive?: boolean;
  onClick(): void;
}

/** One entry in a list of things that can be done. */
export function ActionRow({ icon, label, isDestructive, onClick }: ActionRowProps) {
  return (
    <button
      type="button"
      onClick={onClick}
      className={clsx(
        '-mx-2 flex min-h-12 items-center gap-3 rounded-xl px-2 text-left font-semibold transition-colors hover:bg-night-700 [&>svg]:size-5 [&>svg]:shrink-0',
        isDestructive ? 'text-bad' : '[&>svg:first-child]:text-accent',
      )}
    >
      {icon}
      <span className="flex-1">{label}</span>
      <ChevronRight className="text-night-500" />
    </button>
  );
}
