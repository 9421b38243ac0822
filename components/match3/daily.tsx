'use client';

import { useSearchParams } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import { useStore } from 'zustand';
import { DailyPage } from '@/components/daily/daily-page';
import { useLifetime } from '@/components/shell/use-lifetime';
import { Loaded } from '@/components/ui/loaded';
import { LoadingScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/match3/addresses';
import { client } from '@/lib/games/match3/client/api';
import { keyOf, lessonsOf } from '@/lib/games/match3/client/lessons';
import { Session } from '@/lib/games/match3/client/session';
import type { Stage } from '@/lib/games/match3/content/design';
import { textIn } from '@/lib/games/match3/describe';
import type { Failure } from '@/lib/platform/browser/http';
import { usePreferences } from '@/lib/platform/browser/preferences';
import { dailyPath } from '@/lib/platform/runs/addresses';
import { dayOf, SECOND } from '@/lib/platform/time';
import { ChallengePlay } from './challenge-play';
import { LessonText } from './lesson';
import { LimitText } from './limit-text';
import { Objectives } from './objectives';
import { useSkin } from './painting';
import { PracticeScreen } from './practice-screen';
import { TroubleScreen } from './trouble-screen';
import { useAddress } from './use-address';

/** The server hears of each move soon, so that the try goes on from there on any device. */
const REPORT_PAUSE = SECOND / 2;

export function Daily() {
  const query = useSearchParams();
  // A reload in the middle of an attempt goes straight back into it, also without a network.
  const [resumed, setResumed] = useState(
    () => query.get('challenge') && { id: query.get('challenge'), day: query.get('day') },
  );
  return resumed ? (
    <Attempt {...resumed} onExit={() => setResumed(null)} />
  ) : (
    <DailyPage game="match3" intro={(day) => <Intro day={day} />}>
      {({ day, onExit }) => <Attempt id={null} day={day} onExit={onExit} />}
    </DailyPage>
  );
}

function Intro({ day }: { day: string }) {
  const asked = useRead(client.query('/api/match3/daily', { query: { day } }));
  return asked.failure?.status === 404 ? null : (
    <Loaded asked={asked}>{({ stage }) => <Goal stage={stage} />}</Loaded>
  );
}

function Goal({ stage }: { stage: Stage }) {
  const t = useTranslations('match3.challenge');
  const skin = useSkin(stage.theme);
  const learned = usePreferences((preferences) => preferences.learned);
  return (
    <div className="flex flex-col gap-2">
      <h3 className="title wrap-anywhere text-3xl">{textIn(stage.name, useLocale())}</h3>
      <LimitText level={stage.level} />
      <Objectives objectives={stage.level.objectives} skin={skin} />
      {lessonsOf(stage)
        .filter((lesson) => !learned.includes(keyOf(lesson)))
        .map((lesson) => (
          <LessonText key={lesson} lesson={lesson} skin={skin} />
        ))}
      <p className="text-muted text-sm">{t('dailyText')}</p>
    </div>
  );
}

interface AttemptProps {
  /** The challenge of an attempt to take up. Without one, the day's is started. */
  readonly id: string | null;
  readonly day: string | null;
  onExit(): void;
}

function Attempt(props: AttemptProps) {
  const session = useLifetime(useCallback((signal: AbortSignal) => new Session(signal), []));
  return session ? <Screens {...props} session={session} /> : <LoadingScreen />;
}

function Screens({ session, id, day, onExit }: AttemptProps & { session: Session }) {
  const { play, attempt, failure, isOpening } = useStore(session.store);
  const [unread, setUnread] = useState<Failure | null>(null);
  const playedId = attempt && 'challengeId' in attempt.home ? attempt.home.challengeId : undefined;
  useAddress(playedId && addresses.dailyOf(playedId, day));

  async function leave(): Promise<void> {
    session.close();
    await session.handIn();
    history.replaceState(
      null,
      '',
      dailyPath('match3', day && day < dayOf(Date.now()) ? day : undefined),
    );
    onExit();
  }

  async function enter(): Promise<void> {
    session.setReportPause(REPORT_PAUSE);
    await session.handIn();
    if (id) {
      return session.hasOpenRun({ challengeId: id }) ? session.open({ challengeId: id }) : leave();
    }
    const reply = await client.get('/api/match3/daily', { query: { day: day ?? undefined } });
    setUnread(reply.ok ? null : reply);
    return reply.ok ? session.open({ challengeId: reply.data.id }) : undefined;
  }

  const isTooLate = failure?.code === 'challenge_closed';
  const enterOnce = useEffectEvent(enter);
  const leaveOnce = useEffectEvent(leave);
  useEffect(() => {
    enterOnce();
  }, []);
  useEffect(() => {
    if (isTooLate) {
      leaveOnce();
    }
  }, [isTooLate]);

  const trouble = unread ?? (isTooLate ? null : failure);
  if (play && !attempt) {
    return <PracticeScreen key={play.id} {...{ session, play }} onLeave={leave} />;
  }
  if (trouble) {
    return <TroubleScreen failure={trouble} session={session} isBusy={isOpening} onRetry={enter} />;
  }
  return play && attempt ? (
    <ChallengePlay key={play.id} {...{ session, play, attempt }} kind="daily" onLeave={leave} />
  ) : (
    <LoadingScreen />
  );
}
