'use client';

import { ScrollText } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Empty } from '@/components/ui/panel';
import { client } from '@/lib/admin/api';
import { AuditList } from './audit-list';
import { CsvButton } from './csv-button';
import { Heading } from './heading';
import { PagedList } from './paged-list';

export function AuditPage() {
  const t = useTranslations('admin.audit');
  return (
    <>
      <Heading title={t('title')}>
        <CsvButton table="audit" isWhole />
      </Heading>
      <div className="panel flex flex-col gap-4 p-4 sm:p-5">
        <PagedList
          pageAfter={(cursor) => client.query('/api/admin/audit', { query: { cursor } })}
          whenEmpty={<Empty icon={<ScrollText />}>{t('none')}</Empty>}
        >
          {(entries) => <AuditList entries={entries} />}
        </PagedList>
      </div>
    </>
  );
}
