'use client';

import { CircleCheck } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Loaded } from '@/components/ui/loaded';
import { Empty, Panel } from '@/components/ui/panel';
import { useRead } from '@/components/ui/use-read';
import { useTimeText } from '@/components/ui/use-time-text';
import { client } from '@/lib/admin/api';
import type { ErrorMetrics } from '@/lib/admin/metrics/contract';
import { Chart } from './chart';
import { CsvButton } from './csv-button';
import { DataTable } from './data-table';
import { Heading } from './heading';
import { PeriodPicker, usePeriod } from './period';
import { useFormats } from './use-formats';

export function ErrorsPage() {
  const t = useTranslations('admin.errors');
  const asked = useRead(client.query('/api/admin/metrics/errors', { query: usePeriod() }));
  return (
    <>
      <Heading title={t('title')}>
        <PeriodPicker />
      </Heading>
      <Panel title={t('counted')} text={t('text')} tools={<CsvButton table="errors" />}>
        <Loaded asked={asked}>
          {(errors) =>
            errors.kinds.length > 0 ? (
              <Errors {...errors} />
            ) : (
              <Empty icon={<CircleCheck />}>{t('none')}</Empty>
            )
          }
        </Loaded>
      </Panel>
    </>
  );
}

function Errors({ days, kinds }: ErrorMetrics) {
  const t = useTranslations('admin.errors');
  const { number, day } = useFormats();
  const timeText = useTimeText();
  return (
    <>
      <Chart
        title={t('perDay')}
        rows={days}
        series={[
          { label: t('server'), colour: 'bad', value: (row) => row.server },
          { label: t('service'), value: (row) => row.service },
          { label: t('browser'), colour: 'night-500', value: (row) => row.browser },
        ]}
        labelOf={(row) => day(row.day)}
        format={number}
      />
      <DataTable
        label={t('title')}
        rows={kinds}
        keyOf={({ source, place, message }) => [source, place, message].join()}
        columns={[
          {
            label: t('what'),
            isText: true,
            cell: (row) => (
              <div className="wrap-anywhere min-w-44">
                <code>{row.message}</code>
                <p className="text-muted text-xs">
                  {t(row.source)} · {row.place}
                </p>
              </div>
            ),
          },
          { label: t('count'), cell: (row) => number(row.count) },
          { label: t('last'), cell: (row) => timeText(row.lastAt) },
        ]}
      />
    </>
  );
}
