'use client';

import { Play } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { useStore } from 'zustand';
import { Button } from '@/components/ui/button';
import { Invite } from '@/components/ui/invite';
import { Notice } from '@/components/ui/notice';
import { MenuScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/match3/addresses';
import type { Session } from '@/lib/games/match3/client/session';
import type { Challenge } from '@/lib/games/match3/contract';
import { textIn } from '@/lib/games/match3/describe';
import { LimitText } from './level-dialog';
import { Objectives } from './objectives';
import { Backdrop, useSkin } from './painting';
import { ChallengeRanking } from './ranking';
import { RunNotices } from './run-notices';

interface Props {
  readonly session: Session;
  readonly challenge: Challenge;
  readonly hasCompany: boolean;
  readonly lanOrigin: string | undefined;
}

export function ChallengeLobby({ session, challenge, hasCompany, lanOrigin }: Props) {
  const t = useTranslations('match3');
  const language = useLocale();
  const { id, stage, endsAt, creator, me } = challenge;
  const skin = useSkin(stage.theme);
  const isOpening = useStore(session.store, (state) => state.isOpening);
  const invitation = creator ? t('challenge.from', { name: creator }) : t('challenge.text');
  const again = me?.isFinished ? 'repeat' : 'continue';

  return (
    <MenuScreen title={t(endsAt ? 'hud.daily' : 'hud.challenge')} backHref={addresses.map()} isWide>
      <Backdrop theme={skin} />
      <RunNotices runs={session.runs} />
      <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
        <section className="panel flex flex-col gap-4 p-5">
          <h2 className="title text-4xl">{textIn(stage.name, language)}</h2>
          <p className="wrap-anywhere text-muted text-sm">
            {endsAt
              ? t('challenge.dailyText', {
                  time: new Date(endsAt).toLocaleTimeString(language, { timeStyle: 'short' }),
                })
              : invitation}
          </p>
          <LimitText level={stage.level} />
          <Objectives objectives={stage.level.objectives} skin={skin} />
          {hasCompany && <Notice tone="info">{t('challenge.company')}</Notice>}
          <Button
            look={me?.isFinished ? 'secondary' : 'primary'}
            className="mt-auto"
            isBusy={isOpening}
            onClick={() => session.open({ challengeId: id })}
          >
            <Play className="fill-current" />
            {t(`challenge.${me ? again : 'play'}`)}
          </Button>
        </section>
        <section className="panel p-5">
          <h2 className="title mb-2 text-4xl">{t('challenge.standings')}</h2>
          <ChallengeRanking challenge={challenge} />
        </section>
      </div>
      {!endsAt && (
        <section className="panel p-5">
          <h2 className="title mb-3 text-4xl">{t('challenge.invite')}</h2>
          <Invite path={addresses.challenge(id)} lanOrigin={lanOrigin} />
        </section>
      )}
    </MenuScreen>
  );
}
