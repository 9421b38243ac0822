import { Pause, Play } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { JoinForm } from '@/components/shell/join-form';
import { Button } from '@/components/ui/button';
import { Meter } from '@/components/ui/meter';
import { FailureNotice } from '@/components/ui/notice';
import { HoppingDots } from '@/components/ui/screens';
import { useAttempt } from '@/components/ui/use-attempt';
import { useNow } from '@/components/ui/use-now';
import { useTimeText } from '@/components/ui/use-time-text';
import type { TournamentSession } from '@/lib/games/connect-four/client/online/tournament-session';
import type { Tournament } from '@/lib/games/connect-four/contract';
import { clockText, DAY, MINUTE, SECOND } from '@/lib/platform/time';
import { usePlanText } from './use-plan-text';

interface Props {
  readonly session: TournamentSession;
  readonly tournament: Tournament;
  readonly clockOffsetMs: number;
}

/** The tournament's clock, and joining or pausing. */
export function Participation({ session, tournament, clockOffsetMs }: Props) {
  const { state, pool, startsAt, endsAt, pairsUntil, standings } = tournament;
  const t = useTranslations('connect-four.arena');
  const timeText = useTimeText();
  const planText = usePlanText();
  const now = useNow(SECOND / 2) + clockOffsetMs;
  const isRunning = state === 'running';
  const left = Math.max(0, (isRunning ? endsAt : startsAt) - now);
  const me = standings.find(({ isMe }) => isMe);
  const whileRunning = now < pairsUntil ? 'pairing' : 'closed';
  const status = isRunning ? whileRunning : 'waiting';
  const beforeStart = left < DAY ? 'startsIn' : 'starts';

  return (
    <section aria-label={t('title')} className="panel flex flex-col gap-3 p-4">
      <p className="text-center text-muted text-sm">
        {t(isRunning ? 'endsIn' : beforeStart)}
        <span
          role="timer"
          className={`title block text-cream ${left < DAY ? 'text-6xl short:text-4xl' : 'text-3xl'}`}
        >
          {left < DAY ? clockText(Math.ceil(left / SECOND)) : timeText(startsAt)}
        </span>
        {planText(pool, (endsAt - startsAt) / MINUTE)}
      </p>
      {isRunning && <Meter share={1 - left / (endsAt - startsAt)} />}
      {me ? (
        <>
          <p
            role="status"
            className="flex min-h-12 items-center gap-3 rounded-xl bg-night-900 px-3 py-2 text-sm"
          >
            {!me.isPaused && <HoppingDots />}
            {t(`status.${me.isPaused ? 'paused' : status}`)}
          </p>
          <PauseButton
            key={String(me.isPaused)}
            session={session}
            isPaused={me.isPaused}
            isRunning={isRunning}
          />
        </>
      ) : (
        <JoinForm isBare label={t('join')} join={() => session.act('join')} />
      )}
    </section>
  );
}

function PauseButton(props: { session: TournamentSession; isPaused: boolean; isRunning: boolean }) {
  const { session, isPaused, isRunning } = props;
  const t = useTranslations('connect-four.arena');
  const { attempt, isBusy, failure } = useAttempt();
  const stop = isRunning ? 'pause' : 'withdraw';
  return (
    <>
      <FailureNotice failure={failure} />
      <Button
        look={isPaused ? 'primary' : 'secondary'}
        isBusy={isBusy}
        onClick={() => attempt(() => session.act(isPaused ? 'join' : 'pause'))}
      >
        {isPaused ? <Play /> : <Pause />}
        {t(isPaused ? 'resume' : stop)}
      </Button>
    </>
  );
}
