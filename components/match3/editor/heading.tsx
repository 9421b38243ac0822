'use client';

import { ArrowLeft } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { PageLink } from '@/components/ui/button';

interface Props {
  readonly title: string;
  readonly backHref?: string;
  /** The page's actions. */
  readonly children?: ReactNode;
}

export function Heading({ title, backHref, children }: Props) {
  const t = useTranslations('site.common');
  return (
    <div className="flex flex-wrap items-center justify-between gap-3">
      <div className="flex min-w-0 items-center gap-3">
        {backHref && (
          <PageLink
            href={backHref}
            aria-label={t('back')}
            className="grid size-11 shrink-0 place-items-center rounded-xl bg-night-700 hover:bg-night-600"
          >
            <ArrowLeft className="size-5" />
          </PageLink>
        )}
        <h1 className="title wrap-anywhere text-4xl sm:text-5xl">{title}</h1>
      </div>
      <div className="flex flex-wrap items-center gap-3 empty:hidden max-sm:*:flex-auto">
        {children}
      </div>
    </div>
  );
}
