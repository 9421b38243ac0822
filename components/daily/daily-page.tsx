'use client';

import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { MenuScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { client } from '@/lib/platform/browser/api';
import { onPageBack } from '@/lib/platform/browser/page-life';
import { uploadsFinished } from '@/lib/platform/browser/uploads';
import type { GameName } from '@/lib/platform/game-names';
import { dailyCourse, dailyPath } from '@/lib/platform/runs/addresses';
import { dayOf } from '@/lib/platform/time';
import { DailyLobby } from './daily-lobby';

/** What a game needs to play a daily. */
export interface DailyPlay {
  readonly course: string;
  readonly day: string;
  /** Leads back to the lobby, which shows the result, Share and the leaderboard. */
  onExit(): void;
}

interface DailyPageProps {
  readonly game: GameName;
  /** What is played and what ranks, shown before the try is spent. */
  readonly intro: ReactNode | ((day: string) => ReactNode);
  /** Starts or takes up the run as it appears. */
  children(play: DailyPlay): ReactNode;
}

/** The page at `/<game>/daily`, and with `?day=` that of a past day. */
export function DailyPage({ game, intro, children }: DailyPageProps) {
  const day = useSearchParams().get('day') ?? undefined;
  const [playedDay, setPlayedDay] = useState<string>();
  // The lobby reads anew each time that it appears.
  return playedDay ? (
    children({ course: dailyCourse(playedDay), day: playedDay, onExit: () => leave(playedDay) })
  ) : (
    <Lobby game={game} day={day} intro={intro} onPlay={setPlayedDay} />
  );

  function leave(played: string) {
    // After midnight the result is that of yesterday's page.
    if (!day && played < dayOf(Date.now())) {
      history.replaceState(null, '', dailyPath(game, played));
    }
    setPlayedDay(undefined);
  }
}

interface LobbyProps extends Omit<DailyPageProps, 'children'> {
  readonly day: string | undefined;
  onPlay(day: string): void;
}

function Lobby({ game, day, intro, onPlay }: LobbyProps) {
  const title = useTranslations('titles')(game);
  const { key, load } = client.query('/api/dailies/{game}', { params: { game }, query: { day } });
  // The end of a run may still be on its way.
  const asked = useRead(
    { key, load: () => uploadsFinished().then(load) },
    {
      hasTexts: true,
    },
  );
  const { reload, failure } = asked;
  const t = useTranslations('daily');
  useEffect(() => {
    const life = new AbortController();
    onPageBack(reload, life.signal);
    return () => life.abort();
  }, [reload]);

  if (day && (failure?.status === 400 || failure?.status === 404)) {
    return (
      <MenuScreen title={title} backHref={`/${game}`}>
        <Notice tone="info">{t('noSuchDay')}</Notice>
        <ButtonLink look="primary" href={dailyPath(game)}>
          {t('toToday')}
        </ButtonLink>
      </MenuScreen>
    );
  }
  return (
    <MenuScreen title={title} backHref={`/${game}`} isWide>
      <Loaded asked={asked}>
        {(daily) => (
          <DailyLobby game={game} daily={daily} onPlay={() => onPlay(daily.day)} onNextDay={reload}>
            {typeof intro === 'function' ? intro(daily.day) : intro}
          </DailyLobby>
        )}
      </Loaded>
    </MenuScreen>
  );
}
