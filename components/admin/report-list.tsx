'use client';

import { ExternalLink } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Button, ButtonLink } from '@/components/ui/button';
import { FailureNotice } from '@/components/ui/notice';
import { useAttempt } from '@/components/ui/use-attempt';
import { useTimeText } from '@/components/ui/use-time-text';
import { client } from '@/lib/admin/api';
import type { Report } from '@/lib/admin/moderation/contract';
import { PlayerLink } from './player-link';

export function ReportList({
  reports,
  onJudged,
}: {
  reports: readonly Report[];
  onJudged(): void;
}) {
  return (
    <ul className="flex flex-col gap-3">
      {reports.map((report) => (
        <ReportItem key={report.id} report={report} onJudged={onJudged} />
      ))}
    </ul>
  );
}

function ReportItem({ report, onJudged }: { report: Report; onJudged(): void }) {
  const t = useTranslations('admin.reports');
  const titleOf = useTranslations('titles');
  const timeText = useTimeText();
  const { attempt, isBusy, failure } = useAttempt();
  const { id, game, player, reporter, quote, note, path, createdAt, verdict } = report;

  async function judge(chosen: NonNullable<Report['verdict']>): Promise<void> {
    if (
      await attempt(() =>
        client.post('/api/admin/reports/{id}', { params: { id }, body: { verdict: chosen } }),
      )
    ) {
      onJudged();
    }
  }

  return (
    <li
      data-game={game}
      className="flex flex-wrap items-center gap-x-6 gap-y-3 rounded-2xl bg-night-900 p-4"
    >
      <div className="wrap-anywhere flex flex-[1_1_18rem] flex-col gap-2 text-muted text-sm">
        <p>
          #{id} · <PlayerLink player={player} /> · {game ? titleOf(game) : t('name')}
        </p>
        <blockquote dir="auto" className="border-accent border-l-3 pl-3 text-base text-cream">
          {quote}
        </blockquote>
        <p>
          {reporter ? (
            <>
              {t('by')} <PlayerLink player={reporter} />
            </>
          ) : (
            t('byDeleted')
          )}
          , {timeText(createdAt)}
          {note && (
            <>
              : <q>{note}</q>
            </>
          )}
        </p>
        <FailureNotice failure={failure} />
      </div>
      <div className="flex flex-wrap items-center gap-3">
        {path && (
          <ButtonLink look="quiet" href={path} target="_blank">
            <ExternalLink />
            {t('view')}
          </ButtonLink>
        )}
        {verdict ? (
          <strong className="text-sm">{t(verdict)}</strong>
        ) : (
          <>
            <Button isBusy={isBusy} onClick={() => judge('dismissed')}>
              {t('dismiss')}
            </Button>
            <Button look="primary" isBusy={isBusy} onClick={() => judge('upheld')}>
              {t('uphold')}
            </Button>
          </>
        )}
      </div>
    </li>
  );
}
