import { Trophy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useNow } from '@/components/ui/use-now';
import { useRead } from '@/components/ui/use-read';
import { client } from '@/lib/games/connect-four/client/online/api';
import { clockText, SECOND } from '@/lib/platform/time';

/** Beside a running game, which scores only if it ends before the tournament does. */
export function TournamentClock({ id, clockOffsetMs }: { id: string; clockOffsetMs: number }) {
  const t = useTranslations('connect-four.arena');
  const { data } = useRead(client.query('/api/connect-four/tournaments/{id}', { params: { id } }));
  const now = useNow(SECOND / 2) + clockOffsetMs;
  const seconds = data && Math.ceil((data.endsAt - now) / SECOND);
  return (
    <p className="-my-1.5 flex min-h-5 items-center gap-2 px-2 text-muted text-sm">
      <Trophy className="size-4 shrink-0 text-accent" />
      {seconds !== undefined && seconds <= 0 ? (
        t('scoresNoMore')
      ) : (
        <>
          <bdi className="flex-1 truncate">{data?.name}</bdi>
          {seconds && (
            <span className="shrink-0 tabular-nums">
              {t('endsIn')} <b className="text-cream">{clockText(seconds)}</b>
            </span>
          )}
        </>
      )}
    </p>
  );
}
