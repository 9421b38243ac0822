import { clsx } from 'clsx';
import { ArrowLeft } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { PageLink } from './button';

interface MenuScreenProps {
  readonly title: string;
  readonly backHref?: string;
  readonly isWide?: boolean;
  readonly children: ReactNode;
}

/** A title over one column of content. */
export function MenuScreen({ title, backHref, isWide, children }: MenuScreenProps) {
  return (
    <div
      className={clsx(
        'mx-auto flex w-full animate-rise flex-col gap-5 px-4 pt-2 pb-10 short:gap-3 short:pt-0 sm:my-auto sm:pb-16',
        isWide ? 'max-w-4xl' : 'max-w-md',
      )}
    >
      <div className="flex items-center gap-3">
        {backHref && <BackLink href={backHref} />}
        <h1 className="title wrap-anywhere text-[2.75rem] short:text-4xl sm:text-6xl">{title}</h1>
      </div>
      {children}
    </div>
  );
}

export function BackLink({ href }: { href: string }) {
  const t = useTranslations('site.common');
  return (
    <PageLink
      href={href}
      aria-label={t('back')}
      className="grid size-11 shrink-0 place-items-center rounded-xl bg-night-700 transition-colors hover:bg-night-600"
    >
      <ArrowLeft className="size-5" />
    </PageLink>
  );
}

interface MessageScreenProps {
  readonly picture: ReactNode;
  readonly title: string;
  readonly text: string;
  /** The ways on from here. */
  readonly children?: ReactNode;
}

/** For whatever is empty, unknown or broken. */
export function MessageScreen({ picture, title, text, children }: MessageScreenProps) {
  return (
    <div className="m-auto flex max-w-md animate-rise flex-col items-center gap-4 px-6 pb-16 text-center short:gap-2 short:pb-4">
      <div aria-hidden className="text-accent [&>svg]:size-20 short:[&>svg]:size-12">
        {picture}
      </div>
      <h1 className="title text-5xl">{title}</h1>
      <p className="wrap-anywhere text-muted">{text}</p>
      <div className="mt-2 flex flex-wrap justify-center gap-3">{children}</div>
    </div>
  );
}

export function LoadingScreen({ text }: { text?: string }) {
  const t = useTranslations('site.common');
  return (
    <div
      role="status"
      className="m-auto flex flex-col items-center gap-4 px-6 pb-16 text-center text-muted"
    >
      <HoppingDots />
      {text ?? t('loading')}
    </div>
  );
}

export function HoppingDots() {
  return (
    <span aria-hidden className="inline-flex shrink-0 gap-1.5">
      {[0, 150, 300].map((delayMs) => (
        <span
          key={delayMs}
          className="size-2.5 animate-hop bg-accent"
          style={{ animationDelay: `${delayMs}ms` }}
        />
      ))}
    </span>
  );
}
