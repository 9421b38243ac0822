'use client';

import { Play } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { JoinForm } from '@/components/shell/join-form';
import { Button } from '@/components/ui/button';
import { Invite } from '@/components/ui/invite';
import { Notice } from '@/components/ui/notice';
import { MenuScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/match3/addresses';
import type { Session } from '@/lib/games/match3/client/session';
import { kindOf } from '@/lib/games/match3/client/standings';
import type { Challenge } from '@/lib/games/match3/contract';
import { textIn } from '@/lib/games/match3/describe';
import { galleryBehind, listAddresses } from '@/lib/games/match3/list-addresses';
import { usePlayer } from '@/lib/platform/browser/player';
import { Sketch } from './editor/sketch';

import { GalleryTools } from './gallery-tools';
import { LimitText } from './limit-text';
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
  reload(): Promise<unknown>;
}

export function ChallengeLobby({
  session,
  challenge,
  hasCompany,
  lanOrigin,
  notice,
  reload,
}: Props) {
  const t = useTranslations('match3');
  const language = useLocale();
  const { id, stage, me, isMine } = challenge;
  const skin = useSkin(stage.theme);
  const isOpening = useStore(session.store, (state) => state.isOpening);
  const gallery = galleryBehind(useSearchParams());
  const isOwnLevel = kindOf(challenge) === 'ownLevel';
  const isRepeat = me?.isFinished || (isOwnLevel && isMine);
  const firstTry = me ? 'continue' : 'play';
  // Whoever has just set the board comes here for the link. It stays put when a friend arrives.
  const [invitesFirst] = useState(
    isMine && (isOwnLevel || challenge.entries.every(({ isMe }) => isMe)),
  );
  const [asksName] = useState(
    !isMine && !me && usePlayer.getState().player?.hasChosenName === false,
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
  const galleryTools = <GalleryTools {...{ challenge, reload }} />;
  const invitation = (
    <section className="panel p-5">
      <h2 className="title mb-3 text-4xl">{t('challenge.invite')}</h2>
      <Invite path={addresses.challenge(id)} lanOrigin={lanOrigin} />
    </section>
  );

  return (
    <MenuScreen
      title={t(`hud.${kindOf(challenge)}`)}
      backHref={
        gallery ?? (challenge.isListed && !isMine ? listAddresses.gallery : addresses.map())
      }
      isWide
    >
      <Backdrop theme={skin} />
      <RunNotices runs={session.runs} />
      {isOwnLevel && isMine && <div className="panel grid gap-2 px-5 py-2">{galleryTools}</div>}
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
          {entry}
          {isOwnLevel && !isMine && me?.isFinished && galleryTools}
        </section>
        <section className="panel p-5">
          <h2 className="title mb-2 text-4xl">{t('challenge.standings')}</h2>
          {notice}
          <ChallengeRanking board={challenge} />
        </section>
      </div>
      {!invitesFirst && invitation}
      {isOwnLevel && <OwnLevelActions challenge={challenge} onTakenDown={reload} />}
    </MenuScreen>
  );
}

function Terms({ challenge }: { challenge: Challenge }) {
  const { creator, authorScore } = challenge;
  const t = useTranslations('match3.challenge');
  if (!creator) {
    return t('text');
  }
  return authorScore === null
    ? t('from', { name: creator })
    : t('builtBy', { name: creator, score: authorScore });
}
