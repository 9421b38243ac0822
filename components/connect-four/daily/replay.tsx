'use client';

import { useTranslations } from 'next-intl';
import { useMemo, useState } from 'react';
import { ReplayFrame } from '@/components/replay/replay-frame';
import { ReplayPage } from '@/components/replay/replay-page';
import { boardOf, CLASSIC_SIZE } from '@/lib/games/connect-four/rules/board';
import { type DailySetup, framesOf, type Guess } from '@/lib/games/connect-four/rules/daily';
import { RULES_VERSION } from '@/lib/games/connect-four/rules/version';
import type { Replay } from '@/lib/platform/runs/contract';
import { clockText, SECOND } from '@/lib/platform/time';
import { BoardCanvas } from '../board-canvas';
import { BoardTable } from '../board-table';

const FRAMES_PER_SECOND = 1.2;

export function DailyReplay() {
  return (
    <ReplayPage game="connect-four" canShow={(version) => version === RULES_VERSION}>
      {(replay) => <Viewer replay={replay} />}
    </ReplayPage>
  );
}

function Viewer({ replay }: { replay: Replay }) {
  const t = useTranslations('connect-four');
  const setup = replay.setup as DailySetup;
  const frames = useMemo(() => framesOf(setup, replay.log as Guess[]), [setup, replay]);
  const [index, setIndex] = useState(0);
  const { puzzle = 0, moves, mistakes = 0, verdict } = frames[index] ?? {};
  const board = useMemo(() => boardOf(CLASSIC_SIZE, moves ?? []), [moves]);
  return (
    <ReplayFrame
      replay={replay}
      length={frames.length - 1}
      stepsPerSecond={FRAMES_PER_SECOND}
      show={(position) => setIndex(Math.floor(position))}
      describe={(position) => clockText((frames[position]?.at ?? 0) / SECOND)}
    >
      <div inert>
        <BoardCanvas board={board} canPlay={false} viewer={null} onDrop={() => undefined} />
      </div>
      <BoardTable board={board} names={{ 1: t('analysis.side1'), 2: t('analysis.side2') }} />
      <p className="pointer-events-none absolute inset-x-3 top-2 flex justify-between gap-2 font-semibold text-sm">
        {t('daily.puzzleOf', { number: puzzle + 1, count: setup.puzzles.length })}
        <span className={verdict === 'wrong' ? 'text-bad' : 'text-good'}>
          {verdict && t(`daily.verdicts.${verdict}`)}
        </span>
        {t('daily.mistakes', { count: mistakes })}
      </p>
    </ReplayFrame>
  );
}
