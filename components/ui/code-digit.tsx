import { clsx } from 'clsx';

interface CodeDigitProps {
  readonly children: string | undefined;
  /** Where the next key goes, shown while the surrounding `group` has the focus. */
  readonly isNext?: boolean;
  readonly isWrong?: boolean;
}

export function CodeDigit({ children, isNext, isWrong }: CodeDigitProps) {
  return (
    <span
      aria-hidden
      className={clsx(
        'grid h-16 place-items-center rounded-xl border-2 bg-night-950 font-extrabold text-4xl tabular-nums short:h-12 short:text-3xl',
        isWrong ? 'border-bad' : 'border-night-500',
        isNext &&
          'group-focus-within:border-cream group-focus-within:ring-1 group-focus-within:ring-cream',
      )}
    >
      {children}
    </span>
  );
}
