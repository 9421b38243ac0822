'use client';

import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Emblem } from '@/lib/games/match3/client/art/emblems';
import { keyOf, type Lesson as LessonName, lessonsFor } from '@/lib/games/match3/client/lessons';
import type { Play } from '@/lib/games/match3/client/play';
import type { Theme } from '@/lib/games/match3/content/design';
import type { Counter } from '@/lib/games/match3/rules/objectives';
import { markLearned, usePreferences } from '@/lib/platform/browser/preferences';
import styles from './match3.module.css';
import { CounterPicture } from './objectives';

const MOVES_TO_LEARN = 3;
const STAND_INS = {
  swap: 'matches',
  stars: 'score',
  collect: 'red',
  constraint: 'yellow',
  composed: 'score',
} as const;

/**
 * Explains what is new in this level; swapping gives way to the next lesson after the first move.
 * Both keep their room for the whole level, so that the board keeps still.
 */
export function Lesson({ play, skin }: { play: Play; skin: Theme }) {
  const [lessons] = useState(() => lessonsFor(play.stage, usePreferences.getState().learned));
  const hasMoved = useStore(play.store, ({ still }) => still.tally.moves > 0);
  const shown = lessons.at(hasMoved ? -1 : 0);
  const isLearned = useStore(
    play.store,
    ({ still, ending }) => still.tally.moves >= MOVES_TO_LEARN || ending !== null,
  );

  useEffect(() => {
    if (isLearned) {
      for (const lesson of lessons) {
        markLearned(keyOf(lesson));
      }
    } else if (shown === 'swap') {
      play.showHint();
    }
  }, [lessons, shown, isLearned, play]);

  return (
    shown && (
      <div className="grid">
        {lessons.map((lesson) => (
          <div key={lesson} className={clsx('col-1 row-1 grid', lesson !== shown && 'invisible')}>
            <LessonText lesson={lesson} skin={skin} />
          </div>
        ))}
      </div>
    )
  );
}

export function LessonText({ lesson, skin }: { lesson: LessonName; skin: Theme }) {
  const t = useTranslations('match3.lessons');
  return (
    <p
      className={clsx(
        styles.glass,
        'flex items-center gap-3 rounded-2xl px-3 py-2 text-sm leading-snug tight:py-1 tight:text-xs lg:p-4',
      )}
    >
      <CounterPicture counter={pictureFor(lesson)} skin={skin} className="size-10 tight:size-7" />
      <span>
        {t(lesson)}{' '}
        {lesson === 'swap' && <span className="pointer-coarse:hidden">{t('swapByKeys')}</span>}
      </span>
    </p>
  );
}

function pictureFor(lesson: LessonName): Counter | Emblem {
  return lesson in STAND_INS
    ? STAND_INS[lesson as keyof typeof STAND_INS]
    : (lesson as Counter | Emblem);
}
