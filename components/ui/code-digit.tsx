import { clsx } from 'clsx';

interface CodeDigitProps {
  readonly children: string | undefined;
  /** Where the next key goes, shown while the surrounding `group` has the focus. */
  readonly isNext?: boolean;
  readonly isWrong?: boolean;
  readonly isCompact?: boolean;
}

export function CodeDigit({ children, isNext, isWrong, isCompact }: CodeDigitProps) {
  return (
    <span
      aria-hidden
      className={clsx(
        'grid place-items-center rounded-xl border-2 bg-night-950 font-extrabold tabular-nums',
        isCompact ? 'h-12 text-2xl short:h-11' : 'h-16 text-4xl short:h-12 short:text-3xl',
        isWrong ? 'border-bad' : 'border-night-500',
        isNext &&
          'group-focus-within:border-cream group-focus-within:ring-1 group-focus-within:ring-cream',
      )}
    >
      {children}
    </span>
  );
}
