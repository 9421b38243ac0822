import { clsx } from 'clsx';
import { LoaderCircle } from 'lucide-react';
import Link from 'next/link';
import type { ComponentProps } from 'react';

const BASE =
  'inline-flex min-h-12 select-none items-center justify-center gap-2 rounded-2xl px-5 py-1 text-center font-bold leading-tight transition-[translate,box-shadow,filter,background-color] duration-100 aria-disabled:opacity-70 short:min-h-11 [&>svg]:size-5 [&>svg]:shrink-0';

const RAISED = 'hover:brightness-110 active:translate-y-1 active:shadow-none';

const LOOKS = {
  primary: `${RAISED} bg-accent text-night-950 shadow-[0_4px_0_color-mix(in_srgb,var(--color-accent)_55%,black)]`,
  secondary: `${RAISED} bg-night-600 text-cream shadow-[0_4px_0_var(--color-night-950)]`,
  danger: `${RAISED} bg-bad text-night-950 shadow-[0_4px_0_color-mix(in_srgb,var(--color-bad)_55%,black)]`,
  quiet: 'text-muted hover:bg-night-700 hover:text-cream',
};

interface Look {
  readonly look?: keyof typeof LOOKS;
}

interface ButtonProps extends ComponentProps<'button'>, Look {
  /** Shows a spinner and ignores presses, but keeps the focus, which `disabled` would drop. */
  readonly isBusy?: boolean;
}

export function Button({
  look = 'secondary',
  isBusy,
  className,
  children,
  onClick,
  ...rest
}: ButtonProps) {
  return (
    <button
      type="button"
      aria-disabled={isBusy || undefined}
      onClick={isBusy ? (event) => event.preventDefault() : onClick}
      className={clsx(BASE, LOOKS[look], isBusy && '[&>svg:not(:first-child)]:hidden', className)}
      {...rest}
    >
      {isBusy && <LoaderCircle className="animate-spin" />}
      {children}
    </button>
  );
}

export function ButtonLink({
  look = 'secondary',
  className,
  ...rest
}: ComponentProps<typeof Link> & Look) {
  return <PageLink className={clsx(BASE, LOOKS[look], className)} {...rest} />;
}

/** Pages render per request, so prefetching every link in sight would cost a function call each. */
export function PageLink(props: ComponentProps<typeof Link>) {
  return <Link prefetch={false} {...props} />;
}

export function IconButton({ label, ...rest }: ComponentProps<'button'> & { label: string }) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className="grid size-11 shrink-0 place-items-center rounded-xl text-muted transition-colors hover:bg-night-700 hover:text-cream disabled:opacity-30 [&>svg]:size-5"
      {...rest}
    />
  );
}
