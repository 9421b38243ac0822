'use client';

import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Emblem } from '@/lib/games/match3/client/art/emblems';
import { keyOf, type Lesson as LessonName, lessonFor } from '@/lib/games/match3/client/lessons';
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

/** Explains what is new in this level. It stays for the whole level, so that the board keeps still. */
export function Lesson({ play, skin }: { play: Play; skin: Theme }) {
  const [lesson] = useState(() => lessonFor(play.stage, usePreferences.getState().learned));
  const isLearned = useStore(
    play.store,
    ({ still, ending }) => still.tally.moves >= MOVES_TO_LEARN || ending !== null,
  );

  useEffect(() => {
    if (lesson && isLearned) {
      markLearned(keyOf(lesson));
    } else if (lesson === 'swap') {
      play.showHint();
    }
  }, [lesson, isLearned, play]);

  return lesson && <LessonText lesson={lesson} skin={skin} />;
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
