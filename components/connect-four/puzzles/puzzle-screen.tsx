'use client';

import { ArrowRight, Eye, RotateCcw } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useCallback, useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { NotFound } from '@/components/shell/not-found';
import { SaveNotices } from '@/components/shell/save-notices';
import { useLifetime } from '@/components/shell/use-lifetime';
import { usePlaying } from '@/components/shell/use-playing';
import { Button, ButtonLink } from '@/components/ui/button';
import { LoadingScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/connect-four/addresses';
import { PuzzleSession } from '@/lib/games/connect-four/client/puzzle-session';
import { PUZZLES } from '@/lib/games/connect-four/content/puzzles';
import { boardOf, CLASSIC_SIZE, landingRow, tagAtPly } from '@/lib/games/connect-four/rules/board';
import { movesToWin, PUZZLE_COUNT, type Puzzle } from '@/lib/games/connect-four/rules/puzzles';
import { startPlayClock } from '@/lib/platform/browser/play-log';
import { AnalysisLink } from '../analysis-link';
import { BoardCanvas } from '../board-canvas';
import { BoardTable } from '../board-table';
import { Disc } from '../disc';
import { StudyLayout } from '../study-layout';
import { GradeBadge } from './grade-badge';

interface PuzzleScreenProps {
  readonly puzzle: Puzzle;
}

export function PuzzleScreen() {
  const name = usePathname().split('/').at(-1) ?? '';
  // The browser picks it, because offline one stored page serves every number.
  const puzzle = useLifetime(useCallback(() => PUZZLES[Number(name) - 1], [name]));
  if (!puzzle) {
    return puzzle === null ? <LoadingScreen /> : <NotFound />;
  }
  return <OpenPuzzle key={puzzle.number} puzzle={puzzle} />;
}

function OpenPuzzle(props: PuzzleScreenProps) {
  const { puzzle } = props;
  const session = useLifetime(
    useCallback((signal: AbortSignal) => new PuzzleSession(puzzle, signal), [puzzle]),
  );
  return session ? <Attempt {...props} session={session} /> : <LoadingScreen />;
}

function Attempt(props: PuzzleScreenProps & { session: PuzzleSession }) {
  const { session, puzzle } = props;
  const { number, grade, start, solution } = puzzle;
  const nextNumber = (number % PUZZLE_COUNT) + 1;
  const t = useTranslations('connect-four');
  const { step, wrongColumn, hasJustMissed, isRevealed } = useStore(session.store);
  const you = tagAtPly(start.length);
  const isDone = step === solution.length;
  const movesLeft = movesToWin({ solution: solution.slice(step + (step % 2)) });

  const board = useMemo(() => {
    const wrong = wrongColumn === null ? [] : [wrongColumn];
    return boardOf(CLASSIC_SIZE, [...start, ...solution.slice(0, step), ...wrong]);
  }, [start, solution, step, wrongColumn]);

  usePlaying(!isDone);
  useEffect(() => (isDone ? undefined : startPlayClock('connect-four', 'puzzle')), [isDone]);

  function remark(): string {
    if (isRevealed || isDone) {
      return t(isRevealed ? 'puzzles.revealed' : 'puzzles.solvedText');
    }
    if (hasJustMissed) {
      return t('puzzles.missed', { moves: movesLeft });
    }
    return step === 0 ? t(`puzzles.youPlay${you}`) : t('puzzles.right');
  }

  return (
    <StudyLayout
      title={t('puzzles.numbered', { number })}
      backHref={addresses.puzzles}
      badge={<GradeBadge grade={grade} />}
      size={CLASSIC_SIZE}
      status={
        <>
          <Disc tag={you} className="size-11 shrink-0 short:size-9" />
          <div>
            <p className={`title text-3xl leading-none ${isDone ? 'text-accent' : ''}`}>
              {isDone
                ? t(isRevealed ? 'puzzles.solution' : 'puzzles.solved')
                : t('puzzles.winIn', { moves: movesLeft })}
            </p>
            <p className={`text-sm ${hasJustMissed ? 'text-warn' : 'text-muted'}`}>{remark()}</p>
          </div>
        </>
      }
      board={
        <>
          <BoardCanvas
            board={board}
            canPlay={step % 2 === 0 && wrongColumn === null && !isRevealed}
            viewer={you}
            onDrop={(column) => landingRow(board, column) >= 0 && session.drop(column)}
          />
          <BoardTable board={board} names={{ 1: t('analysis.side1'), 2: t('analysis.side2') }} />
        </>
      }
    >
      <SaveNotices status={session.slot.status} />
      <div className="grid grid-cols-2 gap-3 *:px-2">
        {isDone ? (
          <AnalysisLink size={CLASSIC_SIZE} moves={board.moves} ply={start.length} />
        ) : (
          <Button isBusy={isRevealed} onClick={() => session.reveal()}>
            <Eye />
            {t('puzzles.solution')}
          </Button>
        )}
        <ButtonLink look={isDone ? 'primary' : 'secondary'} href={addresses.puzzle(nextNumber)}>
          {t(isDone ? 'puzzles.next' : 'puzzles.skip')}
          {isDone && <ArrowRight />}
        </ButtonLink>
        {isDone && (
          <Button look="quiet" className="col-span-full -my-1" onClick={() => session.restart()}>
            <RotateCcw />
            {t('local.again')}
          </Button>
        )}
      </div>
      <p className="text-muted text-xs">{t('puzzles.help')}</p>
    </StudyLayout>
  );
}
