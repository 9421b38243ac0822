'use client';

import { ArrowRight, Eye, RotateCcw } from 'lucide-react';
import { usePathname, useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useCallback, useEffect } from 'react';
import { useStore } from 'zustand';
import { NotFound } from '@/components/shell/not-found';
import { SaveNotices } from '@/components/shell/save-notices';
import { useLifetime } from '@/components/shell/use-lifetime';
import { useMusic } from '@/components/shell/use-music';
import { usePlaying } from '@/components/shell/use-playing';
import { Button, ButtonLink } from '@/components/ui/button';
import { LoadingScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/connect-four/addresses';
import { THEME } from '@/lib/games/connect-four/client/music';
import { PuzzleSession } from '@/lib/games/connect-four/client/puzzle-session';
import { PUZZLE_RATINGS, PUZZLES } from '@/lib/games/connect-four/content/puzzles';
import { CLASSIC_SIZE, tagAtPly } from '@/lib/games/connect-four/rules/board';
import { hasTried, puzzleAtLevel } from '@/lib/games/connect-four/rules/puzzle-rating';
import { movesToWin, PUZZLE_COUNT, type Puzzle } from '@/lib/games/connect-four/rules/puzzles';
import { startPlayClock } from '@/lib/platform/browser/play-log';
import { StudyLayout } from '../study-layout';
import { GradeBadge } from './grade-badge';
import { OwnRating } from './own-rating';
import { PuzzleBoard } from './puzzle-board';
import { PuzzleStatus } from './puzzle-status';

interface PuzzleScreenProps {
  readonly puzzle: Puzzle;
  /** Puzzles follow each other by the player's rating, and not by number. */
  readonly isByRating: boolean;
}

export function PuzzleScreen() {
  const name = usePathname().split('/').at(-1) ?? '';
  const isByRating = useSearchParams().has('rated');
  // The browser picks it, because offline one stored page serves every number.
  const puzzle = useLifetime(useCallback(() => PUZZLES[Number(name) - 1], [name]));
  if (!puzzle) {
    return puzzle === null ? <LoadingScreen /> : <NotFound />;
  }
  return <OpenPuzzle key={puzzle.number} puzzle={puzzle} isByRating={isByRating} />;
}

function OpenPuzzle(props: PuzzleScreenProps) {
  const { puzzle, isByRating } = props;
  const session = useLifetime(
    useCallback(
      (signal: AbortSignal) => new PuzzleSession(puzzle, signal, isByRating),
      [puzzle, isByRating],
    ),
  );
  return session ? <Attempt {...props} session={session} /> : <LoadingScreen />;
}

function Attempt(props: PuzzleScreenProps & { session: PuzzleSession }) {
  const { session, puzzle, isByRating } = props;
  const { number, grade, start, solution } = puzzle;
  const progress = useStore(session.progress.store);
  const atLevel = isByRating && progress && puzzleAtLevel(progress, PUZZLE_RATINGS, number);
  const next = atLevel
    ? addresses.ratedPuzzle(atLevel)
    : addresses.puzzle((number % PUZZLE_COUNT) + 1);
  const t = useTranslations('connect-four');
  const { step, wrongColumn, hasJustMissed, isRevealed, ratingChange } = useStore(session.store);
  const you = tagAtPly(start.length);
  const isDone = step === solution.length;
  const movesLeft = movesToWin({ solution: solution.slice(step + (step % 2)) });

  usePlaying(!isDone);
  useMusic(THEME, () => 0);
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
        <PuzzleStatus
          tag={you}
          headline={
            isDone
              ? t(isRevealed ? 'puzzles.solution' : 'puzzles.solved')
              : t('puzzles.winIn', { moves: movesLeft })
          }
          remark={remark()}
          isDone={isDone}
          isMiss={hasJustMissed}
        />
      }
      board={
        <PuzzleBoard
          puzzle={puzzle}
          step={step}
          wrongColumn={wrongColumn}
          canPlay={step % 2 === 0 && wrongColumn === null && !isRevealed}
          onDrop={(column) => session.drop(column)}
        />
      }
    >
      <SaveNotices status={session.progress.slot.status} />
      <div className="grid grid-cols-2 gap-3 *:px-2">
        {isDone ? (
          <ButtonLink
            href={addresses.analysisOf({
              size: CLASSIC_SIZE,
              moves: [...start, ...solution],
              ply: start.length,
            })}
          >
            {t('analysis.open')}
          </ButtonLink>
        ) : (
          <Button isBusy={isRevealed} onClick={() => session.reveal()}>
            <Eye />
            {t('puzzles.solution')}
          </Button>
        )}
        <ButtonLink look={isDone ? 'primary' : 'secondary'} href={next}>
          {t(isDone ? 'puzzles.next' : 'puzzles.skip')}
          {isDone && <ArrowRight />}
        </ButtonLink>
      </div>
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <OwnRating saved={session.progress} puzzleRatings={PUZZLE_RATINGS} change={ratingChange} />
        <p className="text-muted text-sm">
          {progress && hasTried(progress, number) && ratingChange === null
            ? t('puzzles.ratedBefore')
            : t('puzzles.puzzleRating', { rating: String(PUZZLE_RATINGS[number - 1]) })}
        </p>
      </div>
      {isDone && (
        <Button look="quiet" className="-my-1" onClick={() => session.restart()}>
          <RotateCcw />
          {t('local.again')}
        </Button>
      )}
      <p className="text-muted text-xs">{t('puzzles.help')}</p>
    </StudyLayout>
  );
}
