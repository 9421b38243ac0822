import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { PageLink } from '@/components/ui/button';

export const SMALL_LINK =
  'rounded px-3 py-3 underline underline-offset-4 hover:text-cream short:py-1.5';

interface NoticeLinksProps {
  readonly className?: string;
  readonly children?: ReactNode;
  onFollow?(): void;
}

/** The links to the legal and the privacy notice, and any others that belong in their row. */
export function NoticeLinks({ className, children, onFollow }: NoticeLinksProps) {
  const t = useTranslations('noticeLinks');
  return (
    <p className={clsx('flex justify-center text-muted text-sm', className)}>
      <PageLink href="/legal" onNavigate={onFollow} className={SMALL_LINK}>
        {t('legal')}
      </PageLink>
      <PageLink href="/privacy" onNavigate={onFollow} className={SMALL_LINK}>
        {t('privacy')}
      </PageLink>
      {children}
    </p>
  );
}
