import { clsx } from 'clsx';
import { Eye, Flame, Pause, UsersRound } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { RankedRows } from '@/components/leaderboard/leaderboard';
import { PageLink } from '@/components/ui/button';
import { Empty, Panel } from '@/components/ui/panel';
import { addresses } from '@/lib/games/connect-four/addresses';
import type { Tournament, TournamentStanding } from '@/lib/games/connect-four/contract';

const SHOWN_SCORES = 6;

/** By a game's points. */
const SCORE_COLOURS = ['text-muted', 'text-cream', 'text-good', 'text-good', 'text-warn'];

export function Standings({ tournament: { standings, state } }: { tournament: Tournament }) {
  const t = useTranslations('connect-four.arena');
  return (
    <Panel
      title={t('standings')}
      className="md:row-span-2 max-sm:px-2 max-sm:*:first:px-2"
      tools={
        <span className="text-muted text-sm">{t('players', { players: standings.length })}</span>
      }
    >
      {standings.length === 0 ? (
        <Empty icon={<UsersRound />}>{t('nobodyYet')}</Empty>
      ) : (
        <RankedRows board={{ entries: standings }}>
          {(row) => <Score {...row} isLive={state === 'running'} />}
        </RankedRows>
      )}
      <p className="px-2 text-muted text-xs">{t('rules')}</p>
    </Panel>
  );
}

function Score(row: TournamentStanding & { isLive: boolean }) {
  const { name, points, scores, isOnStreak, isPaused, gameId, isLive } = row;
  const t = useTranslations('connect-four.arena');
  return (
    <>
      {isLive && isPaused && (
        <Pause role="img" aria-label={t('isPaused')} className="size-4 shrink-0 text-muted" />
      )}
      {isLive && gameId && (
        <PageLink
          href={addresses.game(gameId)}
          aria-label={t('watch', { name })}
          className="-mx-2 grid size-9 shrink-0 place-items-center rounded-lg text-muted hover:text-cream"
        >
          <Eye className="size-4" />
        </PageLink>
      )}
      <span
        aria-hidden
        className="flex shrink-0 gap-1 font-bold text-xs tabular-nums max-sm:*:nth-last-[n+4]:hidden"
      >
        {[...scores.entries()].slice(-SHOWN_SCORES).map(([game, score]) => (
          <span key={game} className={SCORE_COLOURS[score]}>
            {score}
          </span>
        ))}
      </span>
      <span
        className={clsx(
          'title flex min-w-9 shrink-0 items-center justify-end text-3xl',
          isLive && isOnStreak ? 'text-warn' : 'text-accent',
        )}
      >
        {isLive && isOnStreak && (
          <Flame role="img" aria-label={t('onStreak')} className="size-5 fill-current" />
        )}
        {points}
      </span>
    </>
  );
}
