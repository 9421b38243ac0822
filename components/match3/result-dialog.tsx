'use client';

import { clsx } from 'clsx';
import { Crown } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import { Dialog } from '@/components/ui/dialog';
import { Notice } from '@/components/ui/notice';
import { holdOff } from '@/components/ui/stray-presses';
import { playSound } from '@/lib/canvas/audio';
import type { Play } from '@/lib/games/match3/client/play';
import type { Session } from '@/lib/games/match3/client/session';
import { SOUNDS, starsSound } from '@/lib/games/match3/client/sounds';
import type { Theme } from '@/lib/games/match3/content/design';
import type { Ending } from '@/lib/games/match3/rules/game';
import { Objectives } from './objectives';
import { RunNotices } from './run-notices';
import { Stars } from './stars';
import { useResult } from './use-result';

/** Players tap the board to hurry the finale, and the result opens amid those taps. */
const HOLD_OFF_MS = 400;
const holdOffAtFirst = (element: HTMLElement | null) => {
  if (element) {
    holdOff(element, HOLD_OFF_MS);
  }
};

interface Props {
  readonly session: Session;
  readonly play: Play;
  readonly ending: Ending;
  readonly skin: Theme;
  readonly children: ReactNode;
  onClose(): void;
}

export function ResultDialog({ session, play, ending, skin, children, onClose }: Props) {
  const t = useTranslations('match3.result');
  const endsCampaign = useStore(session.store, ({ outlook }) => outlook?.isCampaignFinished);
  const { level, tally } = play.game;
  const { completed, score, stars, status } = useResult(session, play);
  const nextStarAt = level.starScores[stars - 1];
  const isSuperseded = status === 'superseded';
  const isOverruled = isSuperseded || status === 'refused';
  const title = endsCampaign ? 'campaignWon' : ending;

  useEffect(() => playSound(stars > 0 ? starsSound(stars) : SOUNDS.lost), [stars]);

  return (
    <Dialog title={t(isOverruled ? status : title)} isInsistent onClose={onClose}>
      {isSuperseded && (
        <div className="tight:not-short:-my-2">
          <Notice tone="info">{t(completed ? 'wonElsewhere' : 'endedElsewhere')}</Notice>
        </div>
      )}
      <div className="flex flex-col items-center justify-center gap-x-5 gap-y-1 short:flex-row">
        {endsCampaign && (
          <Crown className="size-12 animate-hop fill-warn stroke-1 stroke-[#8a4b06] tight:hidden" />
        )}
        {completed && (
          <Stars
            count={stars}
            pops
            className={clsx(
              endsCampaign ? 'text-4xl' : 'text-7xl short:text-4xl',
              isSuperseded && 'tight:text-4xl',
            )}
          />
        )}
        <div className="text-center">
          <p className="title text-4xl text-warn short:text-3xl">{t('points', { score })}</p>
          {nextStarAt !== undefined && !endsCampaign && (
            <p className={clsx('text-muted text-sm', isSuperseded && 'tight:hidden')}>
              {t('nextStar', { missing: nextStarAt - score })}
            </p>
          )}
        </div>
      </div>
      {!completed && !isOverruled && (
        <Objectives objectives={level.objectives} skin={skin} tally={tally} />
      )}
      <RunNotices runs={session.runs} />
      <div ref={holdOffAtFirst} className="contents">
        {children}
      </div>
    </Dialog>
  );
}
