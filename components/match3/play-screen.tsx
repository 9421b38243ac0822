'use client';

import { Lightbulb, Pause, Play as PlayIcon, RotateCcw, Trophy } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { type CSSProperties, type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { useMusic } from '@/components/shell/use-music';
import { usePlaying } from '@/components/shell/use-playing';
import { Button, IconButton } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { intensityOf, THEME } from '@/lib/games/match3/client/music';
import type { Play } from '@/lib/games/match3/client/play';
import type { Session } from '@/lib/games/match3/client/session';
import { textIn } from '@/lib/games/match3/describe';
import { startPlayClock } from '@/lib/platform/browser/play-log';
import { BoardCanvas } from './board-canvas';
import { BoosterBar } from './boosters/booster-bar';
import { MovesOffer } from './boosters/moves-offer';
import { GoalCard } from './goal-card';
import { Hud } from './hud';
import { Lesson } from './lesson';
import { Backdrop, useSkin } from './painting';
import { ResultDialog } from './result-dialog';
import { RunNotices } from './run-notices';
import { SkinPicker } from './skin-picker';

interface Props {
  readonly session: Session;
  readonly play: Play;
  /** What kind of game this is, above the level's name. */
  readonly caption: ReactNode;
  /** What the play events call it. A test in the editor has none, and is not counted. */
  readonly subject?: string;
  /** The way out, beside the title. */
  readonly exit: ReactNode;
  /** More ways on from the pause dialog. */
  readonly pauseActions: ReactNode;
  /** What the result dialog says and offers below the score. */
  readonly result: ReactNode;
  /** Shown above the lesson. */
  readonly children?: ReactNode;
}

/** Give it a new key for a new play. */
export function PlayScreen({
  session,
  play,
  caption,
  subject,
  exit,
  pauseActions,
  result,
  children,
}: Props) {
  const t = useTranslations('match3');
  const language = useLocale();
  const skin = useSkin(play.stage.theme);
  const isPaused = useStore(play.store, (state) => state.isPaused);
  const ending = useStore(play.store, (state) => state.ending);
  const isOffering = useStore(play.store, (state) => state.isOffering);
  const isArmed = useStore(play.store, ({ armed }) => armed !== null);
  const [showsGoal, setShowsGoal] = useState(play.moves.length === 0);
  const [isResultClosed, setResultClosed] = useState(false);

  if (showsGoal && isArmed) {
    setShowsGoal(false);
  }
  usePlaying(!isPaused && !ending);
  useMusic(THEME, () => intensityOf(play));
  useEffect(
    () => (isPaused || ending || !subject ? undefined : startPlayClock('match3', subject)),
    [isPaused, ending, subject],
  );

  function showHint(): void {
    setShowsGoal(false);
    play.showHint();
  }

  return (
    <div
      data-fills-screen
      className="mx-auto grid min-h-(--room) w-full max-w-[76rem] grid-cols-1 grid-rows-[auto_1fr_auto] gap-2 pb-3 [--room:calc(100dvh-4rem)] short:pb-1 short:[--room:calc(100dvh-2.75rem)] tight:gap-y-1 landscape:h-(--room) landscape:grid-cols-[min(21rem,48%)_1fr] landscape:grid-rows-[auto_minmax(0,1fr)] landscape:px-2 lg:gap-y-3"
    >
      <Backdrop theme={skin} />
      <div className="grid grid-cols-1 gap-2 px-3 tight:gap-1 lg:gap-3 lg:pt-4">
        <div className="flex items-center gap-0.5 *:text-cream">
          <h1 className="min-w-0 flex-1 pl-1">
            <span className="block truncate font-bold text-accent text-xs [text-shadow:0_1px_3px_#000]">
              {caption}
            </span>{' '}
            <span className="title wrap-anywhere block text-[1.7rem] tight:truncate tight:text-2xl lg:text-[2rem]">
              {textIn(play.stage.name, language)}
            </span>
          </h1>
          {ending ? (
            <IconButton label={t('hud.result')} onClick={() => setResultClosed(false)}>
              <Trophy />
            </IconButton>
          ) : (
            <>
              <IconButton label={t('hud.hint')} onClick={showHint}>
                <Lightbulb />
              </IconButton>
              <IconButton label={t('hud.pause')} onClick={() => play.setPaused(true)}>
                <Pause />
              </IconButton>
            </>
          )}
          {exit}
        </div>
        <Hud play={play} skin={skin} />
      </div>
      <div
        style={{ '--rows': play.game.board.height } as CSSProperties}
        className="relative landscape:row-span-2 portrait:min-h-[max(13rem,var(--rows)*1.7rem)]"
      >
        <BoardCanvas play={play} skin={skin} onFocus={() => setShowsGoal(false)} />
        {showsGoal && !ending && (
          <GoalCard {...{ play, skin }} onClose={() => setShowsGoal(false)} />
        )}
      </div>
      {/* What does not fit scrolls, so that the board is always whole. */}
      <div className="grid grid-cols-1 content-start gap-2 px-3 tight:gap-1 landscape:overflow-y-auto">
        {children}
        <BoosterBar play={play} skin={skin} />
        <Lesson play={play} skin={skin} />
        {!ending && <RunNotices runs={session.runs} />}
      </div>

      {isPaused && (
        <Dialog title={t('pause.title')} onClose={() => play.setPaused(false)}>
          <ResumeKey play={play} />
          <Button look="primary" onClick={() => play.setPaused(false)}>
            <PlayIcon className="fill-current" />
            {t('pause.resume')}
          </Button>
          <div className="flex gap-3 *:flex-1 *:px-3">{pauseActions}</div>
          <SkinPicker theme={play.stage.theme} />
        </Dialog>
      )}
      {isOffering && <MovesOffer play={play} skin={skin} />}
      {ending && !isResultClosed && (
        <ResultDialog {...{ session, play, ending, skin }} onClose={() => setResultClosed(true)}>
          {result}
        </ResultDialog>
      )}
    </div>
  );
}

/** The board takes no keys from a dialog, so the key that paused is heard here. */
function ResumeKey({ play }: { play: Play }) {
  useEffect(() => {
    function press(event: KeyboardEvent): void {
      const isOnTop = document.querySelectorAll('dialog[open]').length === 1;
      if (event.code === 'KeyP' && !(event.repeat || event.ctrlKey || event.metaKey) && isOnTop) {
        event.stopPropagation();
        play.setPaused(false);
      }
    }
    document.addEventListener('keydown', press);
    return () => document.removeEventListener('keydown', press);
  }, [play]);
  return null;
}

export function RestartButton({
  session,
  label,
  look,
}: {
  session: Session;
  label: string;
  look?: 'primary';
}) {
  const isOpening = useStore(session.store, (state) => state.isOpening);
  return (
    <Button look={look} isBusy={isOpening && look === 'primary'} onClick={() => session.restart()}>
      <RotateCcw />
      {label}
    </Button>
  );
}
