'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { AwaitedProof } from '@/components/replay/proved-play';
import { Sheet } from '@/components/ui/sheet';
import type { Outcome } from '@/lib/engine/outcome';
import type { RaycasterRun } from '@/lib/games/raycaster/client/run-session';
import { GRADES, resultOf } from '@/lib/games/raycaster/rules/outcome';
import { simulation } from '@/lib/games/raycaster/rules/run';
import { clockText, SECOND } from '@/lib/platform/time';
import { GradedTime } from './grade';

interface RunResultProps {
  readonly run: RaycasterRun;
  readonly children: ReactNode;
  onConfirm?(): void;
}

/** The end of a run. Its figures are the server's, and show once that has replayed it. */
export function RunResult({ run, children, onConfirm }: RunResultProps) {
  const t = useTranslations('raycaster.run');
  const outcome = useStore(run.proof, (proof) => proof.outcome);
  const isOut = run.state.world.state.outcome === 'won';
  const unfinished = simulation.isOver(run.state) ? 'timeUp' : 'givenUp';
  return (
    <Sheet title={t(isOut ? 'out' : unfinished)} onConfirm={onConfirm}>
      <div className="grid min-h-28 content-center gap-1 rounded-2xl bg-night-900 p-3 text-center short:min-h-22 short:p-2">
        {outcome ? <Figures outcome={outcome} /> : <AwaitedProof run={run} />}
      </div>
      {children}
    </Sheet>
  );
}

export function KillCount({ kills, enemies }: { kills: number; enemies: number }) {
  const t = useTranslations('raycaster.run');
  return (
    <p className="title text-center text-4xl">
      {kills}/{enemies} {t('enemies')}
    </p>
  );
}

function Figures({ outcome }: { outcome: Outcome }) {
  const t = useTranslations('raycaster.run');
  const { time, grade, kills, enemies, deaths, par } = resultOf(outcome);
  const better = GRADES[GRADES.findIndex(({ name }) => name === grade) - 1];
  const notes = [
    t('deaths', { count: deaths }),
    better &&
      t('nextGrade', { grade: better.name, time: clockText((better.parShare * par) / SECOND) }),
  ];
  return (
    <>
      {time !== null && grade ? (
        <GradedTime time={time} grade={grade} />
      ) : (
        <KillCount kills={kills} enemies={enemies} />
      )}
      <p className="text-muted text-sm">{notes.filter(Boolean).join(' · ')}</p>
    </>
  );
}
