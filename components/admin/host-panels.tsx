'use client';

import { DatabaseBackup } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { FailureNotice, Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import type { Read } from '@/components/ui/use-read';
import { useTimeText } from '@/components/ui/use-time-text';
import { client } from '@/lib/admin/api';
import type { HostState } from '@/lib/admin/host/contract';
import type { Failure } from '@/lib/platform/browser/http';
import { MEGABYTE } from '@/lib/platform/retention';
import { MINUTE } from '@/lib/platform/time';

/** What must not wait until an admin scrolls down. */
export function HostWarnings({ untrustedProxy, backups }: HostState) {
  const t = useTranslations('admin.host');
  const timeText = useTimeText();
  const failure = backups?.failure;
  return (
    <>
      {untrustedProxy && (
        <Notice tone="bad">{t('untrustedProxy', { proxy: untrustedProxy })}</Notice>
      )}
      {failure && (
        <Notice tone="bad">
          {t('failed', { time: timeText(failure.at), reason: failure.reason })}
        </Notice>
      )}
    </>
  );
}

export function BackupPanel({ asked }: { asked: Read<HostState> }) {
  const t = useTranslations('admin.host');
  return (
    <Panel title={t('title')}>
      <Loaded asked={asked}>
        {({ backups }) => <Backups backups={backups} onMade={asked.reload} />}
      </Loaded>
    </Panel>
  );
}

function Backups({ backups, onMade }: Pick<HostState, 'backups'> & { onMade(): void }) {
  const t = useTranslations('admin.host');
  const format = useFormatter();
  const timeText = useTimeText();
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Failure | null>(null);

  async function backUp(): Promise<void> {
    setBusy(true);
    setRefusal(null);
    const options = { body: {}, attempts: 1, timeoutMs: 30 * MINUTE };
    const reply = await client.post('/api/admin/backups', options);
    setBusy(false);
    if (reply.ok) {
      onMade();
    } else {
      setRefusal(reply);
    }
  }

  if (!backups) {
    return <p className="text-muted text-sm">{t('elsewhere')}</p>;
  }
  const { last } = backups;
  const sizeOf = (bytes: number) =>
    format.number(bytes / MEGABYTE, {
      style: 'unit',
      unit: 'megabyte',
      maximumSignificantDigits: 3,
    });
  return (
    <>
      <FailureNotice failure={refusal} />
      <div className="flex flex-col justify-between gap-x-6 gap-y-3 sm:flex-row sm:items-center">
        <div aria-live="polite" className="flex min-w-0 flex-col gap-1">
          <p className="font-bold">
            {last
              ? t('last', { time: timeText(last.madeAt), size: sizeOf(last.bytes) })
              : t('none')}
          </p>
          {last && <code className="wrap-anywhere text-sm">{last.file}</code>}
          <p className="text-muted text-sm">{t('advice')}</p>
        </div>
        <Button className="shrink-0" isBusy={isBusy} onClick={backUp}>
          <DatabaseBackup />
          {t('backUp')}
        </Button>
      </div>
    </>
  );
}
