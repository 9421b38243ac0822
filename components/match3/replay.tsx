'use client';

import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ReplayFrame } from '@/components/replay/replay-frame';
import { ReplayPage } from '@/components/replay/replay-page';
import { Play } from '@/lib/games/match3/client/play';
import type { DailySetup } from '@/lib/games/match3/rules/daily';
import { type Move, RULES_VERSION } from '@/lib/games/match3/rules/game';
import type { Replay } from '@/lib/platform/runs/contract';
import { BoardCanvas } from './board-canvas';
import { Hud } from './hud';
import { useSkin } from './painting';

const MOVES_PER_SECOND = 0.6;

export function DailyReplay() {
  return (
    <ReplayPage game="match3" canShow={(version) => version <= RULES_VERSION}>
      {(replay) => <Viewer replay={replay} />}
    </ReplayPage>
  );
}

function Viewer({ replay }: { replay: Replay }) {
  const t = useTranslations('match3.replay');
  const { stage, seed } = replay.setup as DailySetup;
  const moves = replay.log as Move[];
  const skin = useSkin(stage.theme);
  const playAfter = (count: number) =>
    new Play({
      stage,
      seed,
      rulesVersion: replay.rulesVersion,
      moves: moves.slice(0, count),
      clockMs: 0,
      onChange() {},
    });
  const [play, setPlay] = useState(() => playAfter(0));

  function show(position: number, isJump: boolean): void {
    const count = Math.floor(position);
    const due = moves[play.moves.length];
    if (isJump) {
      setPlay(playAfter(count));
    } else if (due && count > play.moves.length) {
      play.repeat(due);
    }
  }

  return (
    <ReplayFrame
      replay={replay}
      length={moves.length}
      stepsPerSecond={MOVES_PER_SECOND}
      show={show}
      describe={(move) => t('move', { move, count: moves.length })}
    >
      <div
        key={play.id}
        className="absolute inset-0 grid gap-1 p-1 portrait:grid-rows-[auto_1fr] landscape:grid-cols-[min(18rem,45%)_1fr] landscape:p-3"
      >
        <div className="min-w-0">
          <Hud play={play} skin={skin} />
        </div>
        <div inert className="relative">
          <BoardCanvas play={play} skin={skin} />
        </div>
      </div>
    </ReplayFrame>
  );
}
