'use client';

import { clsx } from 'clsx';
import { Check, Play, RotateCcw, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useCallback, useEffect } from 'react';
import { useStore } from 'zustand';
import { SaveNotices } from '@/components/shell/save-notices';
import { useLifetime } from '@/components/shell/use-lifetime';
import { useMusic } from '@/components/shell/use-music';
import { usePlaying } from '@/components/shell/use-playing';
import { Button, PageLink } from '@/components/ui/button';
import { LoadingScreen, MenuScreen } from '@/components/ui/screens';
import { range } from '@/lib/engine/math';
import { addresses } from '@/lib/games/connect-four/addresses';
import { THEME } from '@/lib/games/connect-four/client/music';
import {
  awaitsMove,
  type Rush,
  RushSession,
  scoreOf,
  strikesOf,
} from '@/lib/games/connect-four/client/rush-session';
import { CLASSIC_SIZE, tagAtPly } from '@/lib/games/connect-four/rules/board';
import { movesToWin, type Puzzle } from '@/lib/games/connect-four/rules/puzzles';
import { RUSH_MS, RUSH_STRIKES } from '@/lib/games/connect-four/rules/rush';
import { startPlayClock } from '@/lib/platform/browser/play-log';
import { Clock } from '../clock';
import { StudyLayout } from '../study-layout';
import { PuzzleBoard } from './puzzle-board';
import { PuzzleStatus } from './puzzle-status';

export function RushScreen() {
  const session = useLifetime(useCallback((signal: AbortSignal) => new RushSession(signal), []));
  return session ? <OpenRush session={session} /> : <LoadingScreen />;
}

function OpenRush({ session }: { session: RushSession }) {
  const t = useTranslations('connect-four.puzzles.rush');
  const rush = useStore(session.store);
  const best = useStore(session.progress.store)?.bestRush;
  const start = () => session.start(crypto.getRandomValues(new Uint32Array(1))[0] as number);

  if (rush) {
    return <Running session={session} rush={rush} best={best ?? 0} onRestart={start} />;
  }
  return (
    <MenuScreen title={t('title')} backHref={addresses.puzzles}>
      <SaveNotices status={session.progress.slot.status} />
      <section className="panel flex flex-col items-center gap-4 p-5 text-center">
        <p aria-hidden className="title text-7xl text-accent leading-none">
          3:00
        </p>
        <p>{t('rules')}</p>
        {best ? <p className="font-semibold text-muted">{t('best', { best })}</p> : null}
        <Button look="primary" className="w-full" onClick={start}>
          <Play />
          {t('start')}
        </Button>
      </section>
    </MenuScreen>
  );
}

interface RunningProps {
  readonly session: RushSession;
  readonly rush: Rush;
  readonly best: number;
  onRestart(): void;
}

function Running({ session, rush, best, onRestart }: RunningProps) {
  const t = useTranslations('connect-four.puzzles');
  const { puzzles, index, step, wrongColumn, results, deadline, bestBefore, ending } = rush;
  const puzzle = puzzles[index] as Puzzle;
  const you = tagAtPly(puzzle.start.length);
  const [score, strikes] = [scoreOf(rush), strikesOf(rush)];
  const isRecord = score > bestBefore && score >= best;

  usePlaying(!ending);
  useMusic(THEME, () => (ending ? null : 2));
  useEffect(() => (ending ? undefined : startPlayClock('connect-four', 'puzzle')), [ending]);

  function headline(): string {
    if (ending) {
      return t(`rush.ending.${ending}`);
    }
    if (results[index] !== undefined) {
      return t(results[index] ? 'solved' : 'rush.wrong');
    }
    return t('winIn', {
      moves: movesToWin({ solution: puzzle.solution.slice(step + (step % 2)) }),
    });
  }

  return (
    <StudyLayout
      title={t('rush.title')}
      backHref={addresses.puzzles}
      badge={!ending && <Clock isOwn isOffline={false} leftMs={RUSH_MS} deadline={deadline} />}
      size={CLASSIC_SIZE}
      status={
        <PuzzleStatus
          tag={you}
          headline={headline()}
          remark={
            ending
              ? t(isRecord ? 'rush.record' : 'rush.result', { score, best })
              : t(`youPlay${you}`)
          }
          isDone={Boolean(ending)}
        />
      }
      board={
        <PuzzleBoard
          puzzle={puzzle}
          step={step}
          wrongColumn={wrongColumn}
          canPlay={awaitsMove(rush)}
          onDrop={(column) => session.drop(column)}
        />
      }
    >
      <div className="flex items-center gap-3">
        <p className="flex flex-1 items-baseline gap-2">
          <span className="title text-4xl leading-none">{score}</span>
          <span className="text-muted text-sm"> {t('rush.solved')}</span>
        </p>
        <div
          role="img"
          aria-label={t('rush.strikes', { strikes, most: RUSH_STRIKES })}
          className="flex gap-1"
        >
          {range(RUSH_STRIKES).map((strike) => (
            <X
              key={strike}
              className={clsx(
                'size-7 rounded-lg p-1',
                strike < strikes ? 'bg-bad text-night-950' : 'bg-night-800 text-night-500',
              )}
            />
          ))}
        </div>
        <Button
          look={ending ? 'primary' : 'quiet'}
          className="px-3!"
          // The second click of a double one on Stop must not start the next rush.
          onClick={({ detail }) => detail < 2 && (ending ? onRestart() : session.end('stopped'))}
        >
          {ending && <RotateCcw />}
          {t(ending ? 'rush.again' : 'rush.stop')}
        </Button>
      </div>
      <SaveNotices status={session.progress.slot.status} />
      {ending && <Review rush={rush} />}
    </StudyLayout>
  );
}

/** Each puzzle of the rush leads to its analysis, as it stood on the board. */
function Review({ rush: { puzzles, results } }: { rush: Rush }) {
  const t = useTranslations('connect-four.puzzles.rush');
  return (
    results.length > 0 && (
      <section className="flex flex-col gap-1.5">
        <h2 className="font-semibold text-muted text-sm">{t('review')}</h2>
        <ul className="grid grid-cols-[repeat(auto-fill,minmax(2.75rem,1fr))] gap-1.5">
          {puzzles.slice(0, results.length).map(({ number, start, solution }, index) => (
            <li key={number}>
              <PageLink
                href={addresses.analysisOf({
                  size: CLASSIC_SIZE,
                  moves: [...start, ...solution],
                  ply: start.length,
                })}
                target="_blank"
                aria-label={t(results[index] ? 'reviewSolved' : 'reviewMissed', {
                  number: index + 1,
                })}
                className={clsx(
                  'grid h-11 place-items-center rounded-lg text-night-950 hover:brightness-110',
                  results[index] ? 'bg-good' : 'bg-bad',
                )}
              >
                {results[index] ? <Check className="size-5" /> : <X className="size-5" />}
              </PageLink>
            </li>
          ))}
        </ul>
      </section>
    )
  );
}
