import clsx from 'clsx';
import { Flame } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { PageLink } from '@/components/ui/button';

/** Leads to the calendar and the weekly table. */
export function StreakChip({ days }: { days: number }) {
  const t = useTranslations('today');
  return (
    <PageLink
      href="/today"
      title={t('overview')}
      className="flex min-h-9 items-center gap-1.5 whitespace-nowrap rounded-full bg-night-700 px-3 font-semibold text-sm hover:bg-night-600"
    >
      <Flame className={clsx('size-4', days > 0 ? 'fill-current text-warn' : 'text-muted')} />
      {days > 0 ? t('streak', { days }) : t('noStreak')}
    </PageLink>
  );
}
