'use client';

import { ChevronsUp, Pause, RotateCcw, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { SaveNotices } from '@/components/shell/save-notices';
import { useMusic } from '@/components/shell/use-music';
import { usePlaying } from '@/components/shell/use-playing';
import { Button, ButtonLink } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { LoadingScreen } from '@/components/ui/screens';
import { Input } from '@/lib/canvas/input';
import { addresses } from '@/lib/games/connect-four/addresses';
import {
  type LocalSession,
  type LocalState,
  subjectOf,
} from '@/lib/games/connect-four/client/local-session';
import { intensityOn, THEME } from '@/lib/games/connect-four/client/music';
import { reactionTo } from '@/lib/games/connect-four/client/reactions';
import { isOver, type Tag, turnOf, winnerOf } from '@/lib/games/connect-four/rules/board';
import { BOT_KINDS, type BotKind } from '@/lib/games/connect-four/rules/bots';
import {
  levelOf,
  type Series,
  type Side,
  seriesBoard,
  sideOf,
  takeBack,
} from '@/lib/games/connect-four/rules/series';
import { startPlayClock } from '@/lib/platform/browser/play-log';
import { usePlayer } from '@/lib/platform/browser/player';
import { AnalysisLink } from './analysis-link';
import { BotRemark } from './bots/bot-remark';
import { Ladder } from './bots/ladder';
import { GameScreen } from './game-screen';
import type { SeatInfo } from './seat-card';

interface LocalGameProps {
  readonly session: LocalSession;
  onSetUp(): void;
}

export function LocalGame(props: LocalGameProps) {
  const { series, ...state } = useStore(props.session.store);
  return series ? <Round {...props} series={series} {...state} /> : <LoadingScreen />;
}

function Round({
  session,
  series,
  isPaused,
  proposal,
  onSetUp,
}: LocalGameProps & LocalState & { series: Series }) {
  const t = useTranslations('connect-four');
  const ownName = usePlayer(({ player }) => player?.name ?? '');
  const board = useMemo(() => seriesBoard(series), [series]);
  const isFinished = isOver(board);
  const isRunning = !isFinished && !isPaused;
  const subject = subjectOf(series);
  const tagOf = (side: Side): Tag => (sideOf(series, 1) === side ? 1 : 2);
  const viewer = series.bot ? tagOf(0) : null;

  const level = series.bot ? levelOf(series.bot) : 0;
  const hasWon = viewer !== null && winnerOf(board) === viewer;
  const nextBot = hasWon && !series.hasTakenBack ? BOT_KINDS[level] : undefined;
  const takeOn = (bot: BotKind) => session.start({ size: series.size, names: series.names, bot });
  const [takenBackTo, setTakenBackTo] = useState<Series | null>(null);

  usePlaying(isRunning);
  useMusic(THEME, () => (isRunning ? intensityOn(board) : null));
  useEffect(
    () => (isRunning ? startPlayClock('connect-four', subject) : undefined),
    [isRunning, subject],
  );

  useEffect(() => {
    const life = new AbortController();
    if (isRunning) {
      new Input({ pause: { keys: ['Escape'] } }, () => session.setPaused(true), life.signal);
    }
    return () => life.abort();
  }, [isRunning, session]);

  function seat(side: Side): SeatInfo {
    const usualName = t('names.usual', { number: side + 1 });
    const nameAgainstBot = series.bot && (side === 0 ? ownName : t(`local.${series.bot}.name`));
    return {
      tag: tagOf(side),
      name: series.names[side] || nameAgainstBot || usualName,
      note: series.bot ? [t('seat.you'), t('local.levelNumber', { level })][side] : undefined,
      wins: series.wins[side],
    };
  }

  const takeBackButton = series.bot && (
    <Button
      look="quiet"
      aria-disabled={!takeBack(series)}
      onClick={() => {
        session.takeBack();
        setTakenBackTo(takeBack(series) && session.store.getState().series);
      }}
    >
      <Undo2 />
      {t('local.takeBack')}
    </Button>
  );

  const waysOut = (
    <div className="grid grid-cols-2 gap-3 *:px-2">
      <Button onClick={onSetUp}>{t('local.setUp')}</Button>
      <ButtonLink href={addresses.menu}>{t('menu.toMenu')}</ButtonLink>
    </div>
  );

  return (
    <>
      <GameScreen
        board={board}
        canPlay={isRunning && (viewer === null || viewer === turnOf(board))}
        viewer={viewer}
        onDrop={(column) => session.drop(column)}
        seats={[seat(0), seat(1)]}
        result={
          isFinished
            ? {
                winner: winnerOf(board),
                reason: hasWon && series.hasTakenBack ? t('local.notCounted') : undefined,
              }
            : null
        }
        gameKey={`${series.seed}:${series.round}`}
        notices={<SaveNotices status={session.slot.status} />}
        actions={
          <>
            {series.bot && (
              <BotRemark
                isOver={isFinished}
                bot={series.bot}
                reaction={takenBackTo === series ? 'takeback' : reactionTo(series)}
              />
            )}
            {isFinished ? (
              <>
                <div className="grid grid-cols-2 gap-3 *:px-2 short:[&_svg]:hidden">
                  <Button look="primary" onClick={() => session.playAgain()}>
                    <RotateCcw />
                    {t('local.again')}
                  </Button>
                  <AnalysisLink
                    size={series.size}
                    moves={series.moves}
                    names={{ 1: seat(sideOf(series, 1)).name, 2: seat(sideOf(series, 2)).name }}
                  />
                </div>
                {nextBot && (
                  <Button onClick={() => takeOn(nextBot)}>
                    <ChevronsUp />
                    {t('local.nextLevel', { name: t(`local.${nextBot}.name`) })}
                  </Button>
                )}
                {!hasWon && takeBackButton}
                {waysOut}
              </>
            ) : (
              <>
                <div className="flex justify-center *:px-3">
                  {takeBackButton}
                  <Button look="quiet" onClick={() => session.setPaused(true)}>
                    <Pause />
                    {t('local.pause')}
                  </Button>
                </div>
                {series.bot && (
                  <Ladder
                    bot={series.bot}
                    bestLevel={series.bestLevel}
                    onChange={takeOn}
                    className="tight:hidden short:hidden"
                  />
                )}
              </>
            )}
          </>
        }
      />
      {proposal && (
        <Dialog title={t('local.unfinished')} onClose={() => session.setPaused(false)}>
          <p className="text-muted">{t('local.wouldReplace')}</p>
          <Button look="primary" onClick={() => session.setPaused(false)}>
            {t('local.resume')}
          </Button>
          <Button onClick={() => session.acceptProposal()}>{t('menu.newGame')}</Button>
        </Dialog>
      )}
      {isPaused && !proposal && (
        <Dialog title={t('local.paused')} onClose={() => session.setPaused(false)}>
          <Button look="primary" onClick={() => session.setPaused(false)}>
            {t('local.resume')}
          </Button>
          <Button onClick={() => session.playAgain()}>{t('local.restart')}</Button>
          {waysOut}
        </Dialog>
      )}
    </>
  );
}
