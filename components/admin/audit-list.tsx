import { useTimeText } from '@/components/ui/use-time-text';
import type { AuditEntry } from '@/lib/admin/moderation/contract';
import { PlayerLink } from './player-link';

export function AuditList({ entries }: { entries: readonly AuditEntry[] }) {
  const timeText = useTimeText();
  return (
    <ol className="-my-2.5 divide-y divide-night-600/60 text-sm">
      {entries.map(({ id, createdAt, admin, summary, player }) => (
        <li key={id} className="flex flex-wrap justify-between gap-x-6 gap-y-1 py-2.5">
          <p className="wrap-anywhere">
            {player && (
              <>
                <PlayerLink player={player} />:{' '}
              </>
            )}
            {summary}
          </p>
          <p className="text-muted">
            {timeText(createdAt)} · <PlayerLink player={admin} />
          </p>
        </li>
      ))}
    </ol>
  );
}
