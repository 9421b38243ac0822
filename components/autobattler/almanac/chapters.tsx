import { Bookmark, Gem, Hexagon, PawPrint, Sword } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import type { Chapter } from '@/lib/games/autobattler/client/almanac';
import { openPlan } from '@/lib/games/autobattler/client/plan';
import { idsOf } from '@/lib/games/autobattler/content/vocabulary';
import type { OwnedUnit } from '@/lib/games/autobattler/rules/state';
import styles from './almanac.module.css';
import { EntryList } from './entry-list';
import { Planner } from './planner';

const ICONS = { units: PawPrint, traits: Hexagon, items: Sword, augments: Gem, planner: Bookmark };

export interface ChaptersProps {
  readonly first: Chapter;
  /** The player's, in a running game. */
  readonly units: readonly OwnedUnit[];
}

export default function Chapters({ first, units }: ChaptersProps) {
  const t = useTranslations('autobattler.almanac');
  const [chapter, setChapter] = useState(first);
  useEffect(openPlan, []);

  return (
    <>
      <div className={styles.tabs}>
        {idsOf(ICONS).map((each) => {
          const Icon = ICONS[each];
          return (
            <button
              key={each}
              type="button"
              aria-pressed={each === chapter}
              onClick={() => setChapter(each)}
            >
              <Icon />
              {t(each)}
            </button>
          );
        })}
      </div>
      {chapter === 'planner' ? (
        <Planner units={units} />
      ) : (
        <EntryList key={chapter} chapter={chapter} />
      )}
    </>
  );
}
