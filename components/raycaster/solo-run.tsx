'use client';

import { clsx } from 'clsx';
import { Flag, Ghost, LogOut, RotateCcw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { ProvedPlay } from '@/components/replay/proved-play';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { LoadingScreen } from '@/components/ui/screens';
import type { RaycasterRun, RunSession } from '@/lib/games/raycaster/client/run-session';
import { simulation } from '@/lib/games/raycaster/rules/run';
import type { Replay } from '@/lib/platform/runs/contract';
import { clockText } from '@/lib/platform/time';
import styles from './play.module.css';
import { RunPause } from './run-pause';
import { RunScreen, useRunSession } from './run-screen';
import { useLevelName } from './use-save-texts';

interface SoloRunProps {
  readonly course: string;
  readonly restart?: boolean;
  /** It must keep its identity. */
  readonly ghost?: Replay | undefined;
  onExit(): void;
  /** What shows once the run is over. */
  children(run: RaycasterRun): ReactNode;
}

/** A daily or a time trial, from opening the run to its result. */
export function SoloRun(props: SoloRunProps) {
  return (
    <ProvedPlay
      game="raycaster"
      course={props.course}
      restart={props.restart}
      simulation={simulation}
      onExit={props.onExit}
    >
      {(run, restart) => <Playing key={run.opened.id} {...props} run={run} onRestart={restart} />}
    </ProvedPlay>
  );
}

interface PlayingProps extends SoloRunProps {
  readonly run: RaycasterRun;
  onRestart(): void;
}

function Playing({ run, ghost, children, onExit, onRestart }: PlayingProps) {
  const session = useRunSession(run, ghost);
  const isOver = useStore(run.proof, (proof) => proof.isOver);
  if (!session) {
    return <LoadingScreen />;
  }
  return (
    <RunScreen session={session} aside={<Plates session={session} ghost={ghost} />}>
      {isOver ? children(run) : <Pause session={session} onExit={onExit} onRestart={onRestart} />}
    </RunScreen>
  );
}

/** What is at stake, and how the ghost is doing. */
function Plates({ session, ghost }: { session: RunSession; ghost: Replay | undefined }) {
  const t = useTranslations('raycaster');
  const kinds = useTranslations('daily.kinds');
  const count = useStore(session.runHud, (state) => state.ghostLeft);
  const task = useStore(session.runHud, (state) => state.ghostTask);
  const { opened, state } = session.run;
  const name = ghost?.isMine ? t('trials.ghostName') : (ghost?.name ?? '');
  const plate = clsx(styles.plate, 'flex max-w-full items-center gap-1 px-2 py-0.5');
  return (
    <div className="flex w-full flex-wrap items-start gap-1 font-semibold text-xs sm:flex-col lg:text-sm">
      <p className={plate}>
        <span className="text-accent">{kinds(opened.kind)}</span>·
        <span>{t('run.par', { time: clockText(state.setup.parSeconds) })}</span>
      </p>
      {task !== undefined && (
        <p className={plate}>
          <Ghost className="size-3.5 shrink-0 text-[#4dffc3]" />
          <span className="truncate">
            {task === null ? t('run.ghostOut', { name }) : t('run.ghost', { name, task, count })}
          </span>
        </p>
      )}
    </div>
  );
}

interface PauseProps extends Pick<PlayingProps, 'onExit' | 'onRestart'> {
  readonly session: RunSession;
}

function Pause({ session, onExit, onRestart }: PauseProps) {
  const t = useTranslations('raycaster');
  const kinds = useTranslations('daily.kinds');
  const levelName = useLevelName();
  const isPaused = useStore(session.store, (state) => state.phase === 'paused');
  const [asks, setAsks] = useState(false);
  const { kind } = session.run.opened;
  if (!isPaused) {
    return null;
  }
  if (asks) {
    return <GiveUpDialog onGiveUp={() => session.giveUp()} onClose={() => setAsks(false)} />;
  }
  const note = `${kinds(kind)} · ${levelName(session.run.state.setup.level)}`;
  return (
    <RunPause session={session} note={note}>
      {(options) => (
        <div className="grid gap-3 short:flex short:gap-2 short:*:flex-auto short:*:px-2 short:[&_svg]:hidden">
          {kind === 'try' ? (
            <Button onClick={onExit}>
              <LogOut />
              {t('run.leave')}
            </Button>
          ) : (
            <Button onClick={onRestart}>
              <RotateCcw />
              {t('run.restart')}
            </Button>
          )}
          <Button onClick={() => (kind === 'try' ? setAsks(true) : session.giveUp())}>
            <Flag />
            {t('run.giveUp')}
          </Button>
          {options}
        </div>
      )}
    </RunPause>
  );
}

function GiveUpDialog({ onGiveUp, onClose }: { onGiveUp(): void; onClose(): void }) {
  const t = useTranslations('raycaster.run');
  return (
    <Dialog title={t('giveUpTitle')} onClose={onClose}>
      <p className="text-muted">{t('giveUpText')}</p>
      <div className="flex flex-wrap gap-3 *:flex-auto">
        <Button onClick={onClose}>{t('keepPlaying')}</Button>
        <Button look="danger" onClick={onGiveUp}>
          {t('giveUp')}
        </Button>
      </div>
    </Dialog>
  );
}
