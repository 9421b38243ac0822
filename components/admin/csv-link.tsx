'use client';

import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { TableName } from '@/lib/admin/metrics/contract';
import { usePeriodQuery } from './period';

/** Downloads a table for the period chosen. `query` narrows it further. */
export function CsvLink({ table, query = '' }: { table: TableName; query?: string }) {
  const t = useTranslations('admin.csv');
  const period = usePeriodQuery();
  return (
    <a
      download
      href={`/api/admin/csv?table=${table}&${period}&${query}`}
      title={t(table)}
      aria-label={t(table)}
      className="-my-1 flex min-h-11 shrink-0 items-center gap-1.5 rounded-xl px-3 font-semibold text-muted text-sm transition-colors hover:bg-night-700 hover:text-cream"
    >
      <Download className="size-4" />
      CSV
    </a>
  );
}
