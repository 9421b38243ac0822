'use client';

import { ArrowRight, Map as MapIcon } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { type ComponentType, lazy, Suspense } from 'react';
import { useStore } from 'zustand';
import { useLifetime } from '@/components/shell/use-lifetime';
import { Button, ButtonLink, IconButton } from '@/components/ui/button';
import { LoadingScreen } from '@/components/ui/screens';
import { addresses, idIn } from '@/lib/games/match3/addresses';
import type { Play } from '@/lib/games/match3/client/play';
import { Session } from '@/lib/games/match3/client/session';
import { textIn } from '@/lib/games/match3/describe';
import type { LevelHome } from '@/lib/games/match3/shapes';
import { WinRewards } from './boosters/win-rewards';
import { ChallengeButton } from './challenge-button';
import { useSkin } from './painting';
import { PlayScreen, RestartButton } from './play-screen';
import { PracticeScreen } from './practice-screen';
import { TroubleScreen } from './trouble-screen';
import { useAddress } from './use-address';
import { useResult } from './use-result';

// Lazy, so that the first board does not wait for TanStack Query.
// A lost connection must not cost the result screen.
const CampaignRank = lazy<ComponentType<{ campaignId: number }>>(() =>
  import('./campaign-rank').catch(() => ({ default: () => null })),
);

const CampaignEnd = lazy<ComponentType<{ campaignId: number }>>(() =>
  import('./campaign-end').catch(() => ({ default: () => null })),
);

function openSession(signal: AbortSignal): Session {
  const query = new URLSearchParams(location.search);
  const [campaignId, levelId] = [idIn(query, 'campaign'), idIn(query, 'level')];
  const session = new Session(signal);
  session.open(campaignId && levelId ? { campaignId, levelId } : undefined);
  return session;
}

export function CampaignPlay() {
  const session = useLifetime(openSession);
  return session ? <SessionScreen session={session} /> : <LoadingScreen />;
}

function SessionScreen({ session }: { session: Session }) {
  const { play, attempt, failure, isOpening } = useStore(session.store);

  if (failure) {
    return (
      <TroubleScreen
        {...{ failure, session }}
        isBusy={isOpening}
        onRetry={() => session.reopen()}
      />
    );
  }
  if (!play) {
    return <LoadingScreen />;
  }
  return attempt && 'levelId' in attempt.home ? (
    <LevelScreen key={play.id} {...{ session, play }} home={attempt.home} />
  ) : (
    <PracticeScreen key={play.id} {...{ session, play }} onLeave={() => session.reopen()} />
  );
}

interface LevelProps {
  readonly session: Session;
  readonly play: Play;
  readonly home: LevelHome;
}

function LevelScreen({ session, play, home }: LevelProps) {
  const t = useTranslations('match3');
  const router = useRouter();
  const map = addresses.map(home.campaignId);
  const ending = useStore(play.store, (state) => state.ending);
  const outlook = useStore(session.store, (state) => state.outlook);
  const { completed } = useResult(session, play);
  // After a win, a reload follows the player on.
  const levelId = outlook || (ending && completed) ? outlook?.nextLevelId : home.levelId;
  useAddress(levelId ? addresses.level(home.campaignId, levelId) : addresses.current);

  return (
    <PlayScreen
      {...{ session, play }}
      caption={<Caption number={play.stage.number} campaign={home.campaign} />}
      subject={`${home.campaignId}/${home.levelId}`}
      exit={
        <IconButton label={t('hud.map')} onClick={() => router.push(map)}>
          <MapIcon />
        </IconButton>
      }
      pauseActions={<RestartAndMap session={session} label={t('pause.restart')} map={map} />}
      result={<LevelResult {...{ session, play, home }} />}
    />
  );
}

/** Where there is too little room, the campaign's name gives way and the level's place stays. */
function Caption({ number, campaign }: { number: number; campaign: LevelHome['campaign'] }) {
  const t = useTranslations('match3.hud');
  const language = useLocale();
  return campaign ? (
    <span className="flex whitespace-pre">
      <span className="truncate">{textIn(campaign.name, language)}</span>
      {` · ${t('place', { number, count: Math.max(number, campaign.levelCount) })}`}
    </span>
  ) : (
    t('level', { number })
  );
}

function LevelResult({ session, play, home }: LevelProps) {
  const t = useTranslations('match3.result');
  const { attempt, outlook, isOpening } = useStore(session.store);
  const isUnsent = useStore(session.runs.status, ({ unsent }) => unsent !== null);
  const { completed, status } = useResult(session, play);
  const isHandedIn = status !== 'unanswered';
  const isBoosted = play.game.boosts.length > 0;
  const skin = useSkin(play.stage.theme);
  const { campaignId } = home;
  const isFinale = outlook?.isCampaignFinished;
  const rewards = outlook && <WinRewards {...{ campaignId, outlook, skin }} />;
  const map = addresses.map(campaignId);

  if (!completed) {
    return (
      <div className="flex gap-3 *:flex-auto *:px-3">
        <RestartAndMap session={session} look="primary" label={t('retry')} map={map} />
      </div>
    );
  }
  return (
    <div className="grid gap-3 short:gap-2">
      <div
        role="status"
        hidden={isFinale && !isBoosted}
        className="grid min-h-10 items-center text-center text-muted text-sm short:min-h-0"
      >
        {!isHandedIn && !isUnsent && t('saving')}
        {isHandedIn && isBoosted && t('boosted')}
        <Suspense>{isHandedIn && !isBoosted && <CampaignRank campaignId={campaignId} />}</Suspense>
      </div>
      {isFinale ? (
        // As high as the totals, so that their arrival moves no button.
        <div className="grid min-h-34.5 grid-cols-1 items-center">
          <Suspense>
            <CampaignEnd campaignId={campaignId} />
          </Suspense>
        </div>
      ) : (
        rewards
      )}
      <Button look="primary" isBusy={isOpening} onClick={() => session.open({ after: home })}>
        {t((outlook ?? home).nextLevelId ? 'next' : 'nextCampaign')}
        <ArrowRight />
      </Button>
      {isFinale && rewards}
      <div className="flex gap-3 *:flex-auto *:px-3">
        <RestartAndMap session={session} label={t('again')} map={map} />
      </div>
      {isHandedIn && attempt && !isBoosted && (
        <ChallengeButton source={{ attemptId: attempt.attemptId }} label={t('dare')} />
      )}
    </div>
  );
}

function RestartAndMap({ map, ...restart }: Parameters<typeof RestartButton>[0] & { map: string }) {
  const t = useTranslations('match3.result');
  return (
    <>
      <RestartButton {...restart} />
      <ButtonLink href={map}>
        <MapIcon />
        {t('map')}
      </ButtonLink>
    </>
  );
}
