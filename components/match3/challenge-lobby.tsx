'use client';

import { CalendarDays, Play } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { JoinForm } from '@/components/shell/join-form';
import { Button, PageLink } from '@/components/ui/button';
import { Invite } from '@/components/ui/invite';
import { Loaded } from '@/components/ui/loaded';
import { Notice } from '@/components/ui/notice';
import { MenuScreen } from '@/components/ui/screens';
import { useRead } from '@/components/ui/use-read';
import { addresses } from '@/lib/games/match3/addresses';
import { client } from '@/lib/games/match3/client/api';
import type { Session } from '@/lib/games/match3/client/session';
import { kindOf } from '@/lib/games/match3/client/standings';
import type { Challenge } from '@/lib/games/match3/contract';
import { textIn } from '@/lib/games/match3/describe';
import { usePlayer } from '@/lib/platform/browser/player';
import { Sketch } from './editor/sketch';
import { FriendsSwitch } from './friends-switch';
import { LimitText } from './level-dialog';
import { Objectives } from './objectives';
import { OwnLevelActions } from './own-level-actions';
import { Backdrop, useSkin } from './painting';
import { ChallengeRanking } from './ranking';
import { RunNotices } from './run-notices';

interface Props {
  readonly session: Session;
  readonly challenge: Challenge;
  readonly hasCompany: boolean;
  readonly lanOrigin: string | undefined;
  /** Says if the standings are out of date. */
  readonly notice: ReactNode;
  /** Leaves a daily challenge that is over for today's. */
  onToday(): void;
  onTakenDown(): void;
}

export function ChallengeLobby({
  session,
  challenge,
  hasCompany,
  lanOrigin,
  notice,
  onToday,
  onTakenDown,
}: Props) {
  const t = useTranslations('match3');
  const language = useLocale();
  const { id, stage, endsAt, me, isMine, isClosed, unfinishedDailyId } = challenge;
  const skin = useSkin(stage.theme);
  const isOpening = useStore(session.store, (state) => state.isOpening);
  const isOwnLevel = kindOf(challenge) === 'ownLevel';
  const isRepeat = me?.isFinished || (isOwnLevel && isMine);
  const firstTry = me ? 'continue' : 'play';
  // Whoever has just set the board comes here for the link. It stays put when a friend arrives.
  const [invitesFirst] = useState(
    isMine && (isOwnLevel || challenge.entries.every(({ isMe }) => isMe)),
  );
  const [asksName] = useState(
    !endsAt && !isMine && !me && usePlayer.getState().player?.hasChosenName === false,
  );
  async function accept() {
    await session.open({ challengeId: id });
    return { ok: true, data: null } as const;
  }
  const entry = asksName ? (
    <JoinForm label={t('challenge.play')} join={accept} isBare />
  ) : (
    <Button
      look={isRepeat ? 'secondary' : 'primary'}
      className="mt-auto"
      isBusy={isOpening}
      onClick={accept}
    >
      <Play className="fill-current" />
      {t(`challenge.${isRepeat ? 'repeat' : firstTry}`)}
    </Button>
  );
  const invitation = (
    <section className="panel p-5">
      <h2 className="title mb-3 text-4xl">{t('challenge.invite')}</h2>
      <Invite path={addresses.challenge(id)} lanOrigin={lanOrigin} />
    </section>
  );

  return (
    <MenuScreen title={t(`hud.${kindOf(challenge)}`)} backHref={addresses.map()} isWide>
      <Backdrop theme={skin} />
      <RunNotices runs={session.runs} />
      {unfinishedDailyId && (
        <Notice tone="info">
          {t('challenge.unfinished')}{' '}
          <PageLink
            href={addresses.challenge(unfinishedDailyId)}
            className="font-semibold text-accent underline"
          >
            {t('challenge.finishIt')}
          </PageLink>
        </Notice>
      )}
      {invitesFirst && invitation}
      <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
        <section className="panel flex flex-col gap-4 p-5">
          <h2 className="title wrap-anywhere text-4xl">{textIn(stage.name, language)}</h2>
          <p className="wrap-anywhere text-muted text-sm">
            <Terms challenge={challenge} />
          </p>
          {isOwnLevel && <Sketch level={stage.level} theme={skin} className="mx-auto size-44" />}
          <LimitText level={stage.level} />
          <Objectives objectives={stage.level.objectives} skin={skin} />
          {hasCompany && <Notice tone="info">{t('challenge.company')}</Notice>}
          {isClosed && me?.isFinished !== false ? (
            <Button key="today" look="primary" className="mt-auto" onClick={onToday}>
              <CalendarDays />
              {t('challenge.today')}
            </Button>
          ) : (
            entry
          )}
        </section>
        <section className="panel p-5">
          <h2 className="title mb-2 text-4xl">{t('challenge.standings')}</h2>
          {notice}
          {endsAt ? (
            <DailyRanking challenge={challenge} />
          ) : (
            <ChallengeRanking challenge={challenge} />
          )}
        </section>
      </div>
      {!endsAt && !invitesFirst && invitation}
      {isOwnLevel && <OwnLevelActions {...{ challenge, onTakenDown }} />}
    </MenuScreen>
  );
}

function Terms({ challenge }: { challenge: Challenge }) {
  const { endsAt, isClosed, creator, authorScore } = challenge;
  const t = useTranslations('match3.challenge');
  const language = useLocale();
  if (isClosed) {
    return t('closed');
  }
  if (endsAt) {
    const time = new Date(endsAt).toLocaleTimeString(language, { timeStyle: 'short' });
    return t('dailyText', { time });
  }
  if (!creator) {
    return t('text');
  }
  return authorScore === null
    ? t('from', { name: creator })
    : t('builtBy', { name: creator, score: authorScore });
}

function DailyRanking({ challenge }: { challenge: Challenge }) {
  const [isAmongFriends, setAmongFriends] = useState(false);
  return (
    <>
      <FriendsSwitch value={isAmongFriends} onChange={setAmongFriends} />
      {isAmongFriends ? (
        <FriendsRanking challenge={challenge} />
      ) : (
        <ChallengeRanking challenge={challenge} />
      )}
    </>
  );
}

/** Read again whenever the full standings are. */
function FriendsRanking({ challenge }: { challenge: Challenge }) {
  const asked = useRead(
    client.query('/api/match3/challenges/{id}', {
      params: { id: challenge.id },
      query: { friends: 'true' },
    }),
  );
  const { reload } = asked;
  // biome-ignore lint/correctness/useExhaustiveDependencies: new standings are the cue
  useEffect(() => {
    reload();
  }, [challenge, reload]);
  return <Loaded asked={asked}>{(narrowed) => <ChallengeRanking challenge={narrowed} />}</Loaded>;
}
