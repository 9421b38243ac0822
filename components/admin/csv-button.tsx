'use client';

import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { FailureNotice } from '@/components/ui/notice';
import { fetchCsv } from '@/lib/admin/api';
import type { CampaignMetrics, TableName } from '@/lib/admin/metrics/contract';
import { downloadFile } from '@/lib/platform/browser/download';
import type { Failure } from '@/lib/platform/browser/http';
import { usePeriod } from './period';

interface CsvButtonProps {
  readonly table: TableName;
  /** For a page that shows no period: its file has every row too. */
  readonly isWhole?: boolean;
  /** For the table of levels. */
  readonly campaign?: CampaignMetrics;
}

/** Downloads a table. The file is offered only once it is complete. */
export function CsvButton({ table, isWhole, campaign }: CsvButtonProps) {
  const t = useTranslations('admin.csv');
  const period = usePeriod();
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  async function download(): Promise<void> {
    setBusy(true);
    const span = isWhole ? ({ all: 'true' } as const) : period;
    const reply = await fetchCsv({ table, ...span, game: campaign?.game, campaign: campaign?.id });
    setBusy(false);
    if (reply.ok) {
      downloadFile(reply.data.name, reply.data);
    } else {
      setFailure(reply);
    }
  }

  return (
    <>
      <Button
        look="quiet"
        title={t(table)}
        aria-label={t(table)}
        isBusy={isBusy}
        onClick={download}
        className="-my-1.5 shrink-0 px-3! text-sm"
      >
        <Download />
        CSV
      </Button>
      {failure && (
        <Dialog title={t('failed')} onClose={() => setFailure(null)}>
          <FailureNotice failure={failure} />
        </Dialog>
      )}
    </>
  );
}
