'use client';

import { CircleCheck } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Choice } from '@/components/ui/fields';
import { Empty } from '@/components/ui/panel';
import { client } from '@/lib/admin/api';
import { CsvButton } from './csv-button';
import { Heading } from './heading';
import { PagedList } from './paged-list';
import { ReportList } from './report-list';

const STATUSES = ['open', 'closed'] as const;

export function ReportsPage() {
  const t = useTranslations('admin.reports');
  const [status, setStatus] = useState<(typeof STATUSES)[number]>('open');
  return (
    <>
      <Heading title={t('title')}>
        <CsvButton table="reports" isWhole />
      </Heading>
      <div className="panel flex flex-col gap-4 p-4 sm:p-5">
        <div className="sm:w-72">
          <Choice
            label={t('show')}
            value={status}
            options={STATUSES.map((value) => ({ value, label: t(value) }))}
            onChange={(chosen) => setStatus(chosen)}
          />
        </div>
        <PagedList
          key={status}
          pageAfter={(cursor) => client.query('/api/admin/reports', { query: { status, cursor } })}
          whenEmpty={<Empty icon={<CircleCheck />}>{t('none')}</Empty>}
        >
          {(reports, refresh) => <ReportList reports={reports} onJudged={refresh} />}
        </PagedList>
      </div>
    </>
  );
}
