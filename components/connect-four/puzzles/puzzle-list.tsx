'use client';

import { clsx } from 'clsx';
import { Check, Play, Target, Timer } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useCallback, useState } from 'react';
import { useStore } from 'zustand';
import { SaveNotices } from '@/components/shell/save-notices';
import { useLifetime } from '@/components/shell/use-lifetime';
import { ButtonLink, PageLink } from '@/components/ui/button';
import { Choice } from '@/components/ui/fields';
import { LoadingScreen, MenuScreen } from '@/components/ui/screens';
import { addresses } from '@/lib/games/connect-four/addresses';
import { SavedProgress } from '@/lib/games/connect-four/client/puzzle-progress';
import { NO_PROGRESS } from '@/lib/games/connect-four/puzzle-save';
import { CLASSIC_SIZE } from '@/lib/games/connect-four/rules/board';
import { puzzleAtLevel } from '@/lib/games/connect-four/rules/puzzle-rating';
import { GRADES, type Grade, type Puzzle } from '@/lib/games/connect-four/rules/puzzles';
import { MiniBoard } from '../mini-board';
import { OwnRating } from './own-rating';

const TILE = 'panel flex flex-col justify-between gap-3 p-3 sm:p-4';

interface PuzzleListProps {
  /** Only a picture. */
  readonly sample: Puzzle['start'];
  /** The grade of each puzzle, from number 1 on. */
  readonly grades: readonly Grade[];
  readonly ratings: readonly number[];
}

export function PuzzleList(props: PuzzleListProps) {
  const saved = useLifetime(useCallback((signal: AbortSignal) => new SavedProgress(signal), []));
  return saved ? <OpenList {...props} saved={saved} /> : <LoadingScreen />;
}

function OpenList({ sample, grades, ratings, saved }: PuzzleListProps & { saved: SavedProgress }) {
  const t = useTranslations('connect-four.puzzles');
  const progress = useStore(saved.store) ?? NO_PROGRESS;
  const solved = new Set(progress.solved);
  const atLevel = puzzleAtLevel(progress, ratings);
  const [grade, setGrade] = useState<Grade>('easy');
  const numbersOf = (wanted: Grade) =>
    grades.flatMap((each, index) => (each === wanted ? [index + 1] : []));
  const firstOpen = numbersOf(grade).find((number) => !solved.has(number));

  return (
    <MenuScreen title={t('title')} backHref={addresses.menu} isWide>
      <SaveNotices status={saved.slot.status} />
      <div className="grid grid-cols-2 gap-3 sm:gap-5">
        <section className={TILE}>
          <OwnRating saved={saved} puzzleRatings={ratings} />
          {atLevel ? (
            <ButtonLink href={addresses.ratedPuzzle(atLevel)} className="px-3!">
              <Target />
              {t('playAtLevel')}
            </ButtonLink>
          ) : (
            <p className="text-muted text-sm">{t('allRated')}</p>
          )}
        </section>
        <section className={TILE}>
          <p className="flex flex-wrap items-baseline gap-x-2">
            <span className="text-muted text-sm">{t('rush.bestLabel')} </span>
            <span className="title text-3xl leading-none">{progress.bestRush || '–'}</span>
          </p>
          <ButtonLink href={addresses.rush} className="px-3!">
            <Timer />
            {t('rush.play')}
          </ButtonLink>
        </section>
      </div>
      <div className="grid items-start gap-5 sm:grid-cols-[18rem_1fr]">
        <section className="panel grid grid-cols-[minmax(0,8rem)_auto] justify-start items-center gap-4 border-accent/70 p-4 sm:grid-cols-1 sm:p-5">
          <MiniBoard size={CLASSIC_SIZE} moves={sample} className="w-full short:h-20" />
          <div className="flex flex-col items-start gap-2">
            <h2 className="title text-3xl">{t('daily')}</h2>
            <p className="text-muted text-sm">{t('dailyText')}</p>
          </div>
          <ButtonLink look="primary" href={addresses.daily} className="col-span-full">
            {t('playDaily')}
          </ButtonLink>
        </section>

        <section className="panel flex flex-col gap-4 p-4 sm:p-5">
          <Choice<Grade>
            label={t('grade')}
            value={grade}
            options={GRADES.map((value) => {
              const numbers = numbersOf(value);
              const count = numbers.filter((number) => solved.has(number)).length;
              return { value, label: t(`grades.${value}`), detail: `${count} / ${numbers.length}` };
            })}
            onChange={setGrade}
          />
          {firstOpen && (
            <ButtonLink href={addresses.puzzle(firstOpen)}>
              <Play />
              {t('playNumber', { number: firstOpen })}
            </ButtonLink>
          )}
          <ul className="grid max-h-64 grid-cols-[repeat(auto-fill,minmax(2.75rem,1fr))] gap-1.5 overflow-y-auto">
            {numbersOf(grade).map((number) => (
              <li key={number}>
                <PageLink
                  href={addresses.puzzle(number)}
                  aria-label={t(solved.has(number) ? 'numberedSolved' : 'numbered', { number })}
                  className={clsx(
                    'grid h-11 place-items-center rounded-lg font-semibold text-sm -outline-offset-3 hover:brightness-125',
                    solved.has(number) ? 'bg-good text-night-950' : 'bg-night-700 text-muted',
                  )}
                >
                  {solved.has(number) ? <Check className="size-5" /> : number}
                </PageLink>
              </li>
            ))}
          </ul>
        </section>
      </div>
    </MenuScreen>
  );
}
