'use client';

import { Flag, Timer, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useCallback, useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { DailyPage, type DailyPlay } from '@/components/daily/daily-page';
import { useLifetime } from '@/components/shell/use-lifetime';
import { useMusic } from '@/components/shell/use-music';
import { usePlaying } from '@/components/shell/use-playing';
import { ActionDialog } from '@/components/ui/action-dialog';
import { Button } from '@/components/ui/button';
import { FailureNotice } from '@/components/ui/notice';
import { LoadingScreen, MenuScreen } from '@/components/ui/screens';
import { useNow } from '@/components/ui/use-now';
import { addresses } from '@/lib/games/connect-four/addresses';
import { DailySession } from '@/lib/games/connect-four/client/daily-session';
import { THEME } from '@/lib/games/connect-four/client/music';
import type { DailyRun } from '@/lib/games/connect-four/contract';
import { boardOf, CLASSIC_SIZE, landingRow, tagAtPly } from '@/lib/games/connect-four/rules/board';
import { DAILY_GRADES } from '@/lib/games/connect-four/rules/daily';
import { startPlayClock } from '@/lib/platform/browser/play-log';
import { clockText, SECOND } from '@/lib/platform/time';
import { BoardCanvas } from '../board-canvas';
import { BoardTable } from '../board-table';
import { GradeBadge } from '../puzzles/grade-badge';
import { PuzzleStatus } from '../puzzles/puzzle-status';
import { StudyLayout } from '../study-layout';

export function Daily() {
  const t = useTranslations('connect-four.daily');
  const intro = (
    <>
      <p>{t('intro')}</p>
      <div className="flex flex-wrap gap-1.5">
        {DAILY_GRADES.map((grade) => (
          <GradeBadge key={grade} grade={grade} />
        ))}
      </div>
    </>
  );
  return (
    <DailyPage game="connect-four" intro={intro}>
      {(play) => <Opened {...play} />}
    </DailyPage>
  );
}

function Opened({ course, onExit }: DailyPlay) {
  const session = useLifetime(useCallback(() => new DailySession(course), [course]));
  return session ? <Awaited session={session} onExit={onExit} /> : <LoadingScreen />;
}

interface PlayProps {
  readonly session: DailySession;
  onExit(): void;
}

function Awaited({ session, onExit }: PlayProps) {
  const t = useTranslations();
  const { run, failure } = useStore(session.store);
  if (run) {
    return <Puzzles session={session} run={run} onExit={onExit} />;
  }
  return failure ? (
    <MenuScreen title={t('daily.title')} backHref={addresses.menu}>
      <FailureNotice failure={failure} />
      <Button onClick={() => session.open()}>{t('site.common.retry')}</Button>
    </MenuScreen>
  ) : (
    <LoadingScreen />
  );
}

function Puzzles({ session, run, onExit }: PlayProps & { run: DailyRun }) {
  const t = useTranslations('connect-four');
  const shared = useTranslations('daily');
  const { guessed, verdict, failure, startedAt } = useStore(session.store);
  const [isGivingUp, setGivingUp] = useState(false);
  const { moves, outcome, wrongColumns, solved, mistakes } = run;
  const now = useNow(outcome ? null : SECOND / 4);
  const board = useMemo(
    () => boardOf(CLASSIC_SIZE, guessed === null ? moves : [...moves, guessed]),
    [moves, guessed],
  );
  const count = DAILY_GRADES.length;
  const you = tagAtPly(solved === count ? moves.length - 1 : moves.length);
  const isSolved = verdict === 'solved' || solved === count;
  const isOver = outcome !== null;
  usePlaying(!isOver);
  useMusic(THEME, () => (isOver ? null : 1));
  useEffect(() => (isOver ? undefined : startPlayClock('connect-four', 'daily')), [isOver]);

  function remark(): string {
    if (isSolved || outcome) {
      return t('daily.solvedOf', { solved: solved + Number(verdict === 'solved'), count });
    }
    if (verdict === 'wrong') {
      return t('puzzles.missed', { moves: run.movesLeft });
    }
    return verdict === 'right' ? t('puzzles.right') : t(`puzzles.youPlay${you}`);
  }
  const headline = outcome ? t('daily.givenUp') : t('puzzles.winIn', { moves: run.movesLeft });
  const wrongMark = {
    picture: <X className="size-1/2 text-bad" strokeWidth={3} />,
    text: t('daily.tried'),
  };

  return (
    <StudyLayout
      title={t('daily.puzzleOf', { number: Math.min(solved + 1, count), count })}
      backHref={addresses.menu}
      badge={<GradeBadge grade={run.grade} />}
      size={CLASSIC_SIZE}
      status={
        <PuzzleStatus
          tag={you}
          headline={isSolved ? t('puzzles.solved') : headline}
          remark={remark()}
          isDone={isSolved}
          isMiss={verdict === 'wrong'}
        />
      }
      board={
        <>
          <BoardCanvas
            board={board}
            canPlay={guessed === null && !outcome}
            viewer={you}
            marks={Array.from({ length: CLASSIC_SIZE.x }, (_, column) =>
              guessed === null && wrongColumns.includes(column) ? wrongMark : null,
            )}
            onDrop={(column) =>
              landingRow(board, column) >= 0 &&
              !wrongColumns.includes(column) &&
              session.drop(column)
            }
          />
          <BoardTable board={board} names={{ 1: t('analysis.side1'), 2: t('analysis.side2') }} />
        </>
      }
    >
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <p className="flex-1 whitespace-nowrap text-sm leading-tight">
          <span className="block text-muted text-xs">{shared(`kinds.${run.kind}`)}</span>
          <span className="flex items-center gap-1 font-semibold tabular-nums">
            {t('daily.mistakes', { count: mistakes })}
            <Timer className="ml-2 size-4 text-muted" />
            {clockText(Math.max(0, outcome ? run.elapsedMs : now - startedAt) / SECOND)}
          </span>
        </p>
        {outcome ? (
          <Button look="primary" onClick={onExit}>
            {shared('toResult')}
          </Button>
        ) : (
          <Button look="quiet" onClick={() => setGivingUp(true)}>
            <Flag />
            {shared('giveUp.label')}
          </Button>
        )}
      </div>
      <FailureNotice failure={failure} />
      {isGivingUp && (
        <ActionDialog
          title={shared('giveUp.title')}
          text={shared(run.kind === 'try' ? 'giveUp.try' : 'giveUp.practice')}
          submit={shared('giveUp.label')}
          isDestructive
          action={() => session.giveUp(run)}
          onClose={() => setGivingUp(false)}
        />
      )}
    </StudyLayout>
  );
}
