'use client';

import { Crown } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';
import { useStore } from 'zustand';
import { Dialog } from '@/components/ui/dialog';
import { playSound } from '@/lib/canvas/audio';
import type { Play } from '@/lib/games/match3/client/play';
import type { Session } from '@/lib/games/match3/client/session';
import { SOUNDS, starsSound } from '@/lib/games/match3/client/sounds';
import type { Theme } from '@/lib/games/match3/content/design';
import { type Ending, resultOf } from '@/lib/games/match3/rules/game';
import { Objectives } from './objectives';
import { RunNotices } from './run-notices';
import { Stars } from './stars';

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
  const home = useStore(session.store, ({ attempt }) => attempt?.home);
  const { level, tally } = play.game;
  const { completed, score, stars } = resultOf(play.game);
  const nextStarAt = level.starScores[stars - 1];
  const endsCampaign = completed && home && 'nextLevelId' in home && home.nextLevelId === null;

  useEffect(() => playSound(stars > 0 ? starsSound(stars) : SOUNDS.lost), [stars]);

  return (
    <Dialog title={t(endsCampaign ? 'campaignWon' : ending)} onClose={onClose}>
      <div className="flex flex-col items-center justify-center gap-x-5 gap-y-1 short:flex-row">
        {endsCampaign && (
          <Crown className="size-20 animate-hop fill-warn stroke-1 stroke-[#8a4b06] short:size-10" />
        )}
        {completed && <Stars count={stars} pops className="text-7xl short:text-4xl" />}
        <div className="text-center">
          <p className="title text-4xl text-warn short:text-3xl">{t('points', { score })}</p>
          {nextStarAt !== undefined && (
            <p className="text-muted text-sm">{t('nextStar', { missing: nextStarAt - score })}</p>
          )}
        </div>
      </div>
      {!completed && <Objectives objectives={level.objectives} skin={skin} tally={tally} />}
      <RunNotices runs={session.runs} />
      {children}
    </Dialog>
  );
}
