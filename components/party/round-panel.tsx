import { StepForward } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { ButtonLink } from '@/components/ui/button';
import { Panel } from '@/components/ui/panel';
import type { Round } from '@/lib/platform/parties/contract';
import { useParty } from './context';
import { EndRound } from './end-round';
import { LiveBoards } from './live-boards';
import { RoundClock } from './round-clock';
import { Standings } from './standings';

/** The running round with its boards, or the last one's result. */
export function RoundPanel({
  round,
  hasStandings = true,
}: {
  round: Round;
  hasStandings?: boolean;
}) {
  const t = useTranslations('party.round');
  const titleOf = useTranslations('titles');
  const { me } = useParty();
  const { game, number, state, matchId, path, endsAt, standings } = round;
  const own = standings.find(({ playerId }) => playerId === me?.id);
  const ownPart = own?.isDone ? 'waiting' : 'between';
  const hint = me && !matchId ? t(own ? ownPart : 'watching') : undefined;

  return (
    <div data-game={game} className="contents">
      <Panel
        title={t(state, { number, game: titleOf(game) })}
        text={state === 'running' ? hint : undefined}
        tools={endsAt !== null && <RoundClock endsAt={endsAt} />}
      >
        {matchId && (
          <ButtonLink look="primary" href={path}>
            <StepForward className="fill-current" />
            {t('toMatch')}
          </ButtonLink>
        )}
        <LiveBoards round={round} />
        {hasStandings && <Standings round={round} />}
        <EndRound />
      </Panel>
    </div>
  );
}
