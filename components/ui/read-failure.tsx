import { clsx } from 'clsx';
import { CircleAlert, LoaderCircle, RotateCw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type Failure, isOutage } from '@/lib/platform/browser/http';

interface ReadFailureProps {
  /** What `useRead` gives, or the like from a session. */
  readonly read: {
    readonly failure: Failure | null;
    readonly isRetrying?: boolean;
    reload(): unknown;
  };
  /** Says what is missing. */
  readonly text: string;
  readonly className?: string;
}

/** One line with a retry, for a read that the rest of its page can do without. */
export function ReadFailure({
  read: { failure, isRetrying, reload },
  text,
  className,
}: ReadFailureProps) {
  const t = useTranslations('site.common');
  if (!failure && !isRetrying) {
    return null;
  }
  return (
    <div
      className={clsx(
        'flex items-center gap-2.5 rounded-xl border border-bad/40 bg-night-800 pl-3 text-left text-sm',
        className,
      )}
    >
      <CircleAlert className="size-5 shrink-0 text-bad" />
      <p role="alert" className="wrap-anywhere flex-1 py-1.5 text-bad">
        {text} {failure && !isOutage(failure) && failure.message}
      </p>
      <button
        type="button"
        aria-label={t('retry')}
        title={t('retry')}
        aria-disabled={isRetrying}
        onClick={() => isRetrying || reload()}
        className="grid min-h-11 w-12 shrink-0 place-items-center self-stretch rounded-r-xl bg-night-600 text-cream -outline-offset-3 hover:brightness-110 [&>svg]:size-5"
      >
        {isRetrying ? <LoaderCircle className="animate-spin" /> : <RotateCw />}
      </button>
    </div>
  );
}
