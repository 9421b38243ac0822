import { clsx } from 'clsx';
import { Flag } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Avatar } from '@/components/profile/avatar';
import { Meter } from '@/components/ui/meter';
import type { Round } from '@/lib/platform/parties/contract';
import { useLiveScores, useSession } from './context';

export function Standings({ round }: { round: Round }) {
  const t = useTranslations('party.round');
  const { playerId: ownId } = useSession();
  useLiveScores();
  return (
    <ol aria-label={t('standings')} className="-mx-2 columns-[17rem] gap-x-3">
      {round.standings.map(({ seat, playerId, name, place, points, text, share, isDone }) => (
        <li
          key={seat}
          className={clsx(
            'flex break-inside-avoid items-center gap-2.5 rounded-xl px-2 py-1',
            playerId === ownId && 'bg-night-700/60',
          )}
        >
          <span
            className={clsx(
              'title w-6 shrink-0 text-center text-3xl',
              place === 1 ? 'text-accent' : 'text-muted',
            )}
          >
            {place ?? '–'}
          </span>
          {playerId && <Avatar id={playerId} />}
          <div className="grid min-w-0 flex-1 grid-cols-1 gap-1">
            <p className="flex flex-wrap items-baseline justify-between gap-x-3 leading-tight">
              <bdi className="truncate font-bold">{name || t('gone')}</bdi>
              <span className="text-muted text-sm tabular-nums">{text}</span>
            </p>
            {share !== null && <Meter share={share} />}
          </div>
          {points !== null && (
            <span className="title w-11 shrink-0 text-right text-3xl text-good">+{points}</span>
          )}
          {points === null && isDone && (
            <Flag role="img" aria-label={t('done')} className="size-5 shrink-0 text-good" />
          )}
        </li>
      ))}
    </ol>
  );
}
