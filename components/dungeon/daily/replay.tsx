'use client';

import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { useCallback } from 'react';
import { useStore } from 'zustand';
import { ReplayFrame } from '@/components/replay/replay-frame';
import { ReplayPage } from '@/components/replay/replay-page';
import { useLifetime } from '@/components/shell/use-lifetime';
import { LoadingScreen } from '@/components/ui/screens';
import { iconOf } from '@/lib/games/dungeon/client/art/items';
import { ReplayViewer } from '@/lib/games/dungeon/client/replay-viewer';
import { simulation } from '@/lib/games/dungeon/simulation';
import type { Replay } from '@/lib/platform/runs/contract';
import { PLATE } from '../hud/hud-button';
import { BossMeter, KeyMark } from '../hud/vitals';
import { Pixels } from '../pixels';
import { FIGURE, Score, TwistName } from './plate';

export function DailyReplay() {
  return (
    <ReplayPage game="dungeon" canShow={(version) => version === simulation.rulesVersion}>
      {(replay) => <Watching replay={replay} />}
    </ReplayPage>
  );
}

function Watching({ replay }: { replay: Replay }) {
  const t = useTranslations('dungeon.daily');
  const viewer = useLifetime(useCallback(() => new ReplayViewer(replay), [replay]));
  if (!viewer) {
    return <LoadingScreen />;
  }
  return (
    <ReplayFrame
      replay={replay}
      length={viewer.length}
      stepsPerSecond={simulation.stepsPerSecond}
      show={viewer.show}
    >
      <canvas
        ref={viewer.attach}
        role="img"
        aria-label={t('replayOf', { name: replay.name })}
        className="absolute top-0 left-0 max-w-none [image-rendering:pixelated]"
      />
      <Figures viewer={viewer} />
    </ReplayFrame>
  );
}

function Figures({ viewer }: { viewer: ReplayViewer }) {
  const t = useTranslations('dungeon');
  const { depth, hasKey, health, score, boss, bossPercent } = useStore(viewer.store);
  const { twist } = viewer.setup;
  return (
    <div className="absolute inset-2 flex flex-col items-center justify-between">
      <div className="flex w-full items-start justify-between gap-2">
        <div className={clsx(PLATE, 'flex items-center gap-2.5 px-2 py-1')}>
          <span role="img" aria-label={`${t('hud.health')}: ${health}`} className={FIGURE}>
            <Pixels sprite={iconOf('heart')} className="w-5" />
            {health}
          </span>
          <Score score={score} />
          <KeyMark hasKey={hasKey} />
        </div>
        <div className={clsx(PLATE, 'grid justify-items-end px-2 py-1 font-semibold text-xs')}>
          <span className="font-display font-normal text-2xl leading-none">
            {t('hud.depth', { depth })}
          </span>
          <TwistName twist={twist} />
        </div>
      </div>
      {boss && bossPercent !== null && <BossMeter boss={boss} percent={bossPercent} />}
    </div>
  );
}
