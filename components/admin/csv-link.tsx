'use client';

import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { client } from '@/lib/admin/api';
import type { CampaignMetrics, TableName } from '@/lib/admin/metrics/contract';
import { usePeriod } from './period';

/** Downloads a table for the period chosen. That of the levels needs their `campaign`. */
export function CsvLink({ table, campaign }: { table: TableName; campaign?: CampaignMetrics }) {
  const t = useTranslations('admin.csv');
  const query = { table, ...usePeriod(), game: campaign?.game, campaign: campaign?.id };
  return (
    <a
      download
      href={client.url('/api/admin/csv', { query })}
      title={t(table)}
      aria-label={t(table)}
      className="-my-1 flex min-h-11 shrink-0 items-center gap-1.5 rounded-xl px-3 font-semibold text-muted text-sm transition-colors hover:bg-night-700 hover:text-cream"
    >
      <Download className="size-4" />
      CSV
    </a>
  );
}
