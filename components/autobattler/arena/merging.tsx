import { clsx } from 'clsx';
import { useLocale } from 'next-intl';
import { type CSSProperties, useEffect, useState } from 'react';
import { STAR_COLOURS } from '@/lib/games/autobattler/client/art/palette';
import { centreOfSpot, PLANNING_ROWS, STAGE } from '@/lib/games/autobattler/client/layout';
import { type Merge, mergeBetween } from '@/lib/games/autobattler/client/merges';
import { CREATURES } from '@/lib/games/autobattler/content/monsters';
import { Token } from '../art';
import { usePlay } from '../context';
import styles from './merging.module.css';

/** As long as the style sheet's animations. */
const SHOWN_MS = 1700;

/** Copies fly together, and the new unit rises in a burst of light. It takes no press. */
export function Merging() {
  const language = useLocale();
  const { session } = usePlay();
  const [merge, setMerge] = useState<Merge>();

  useEffect(
    () =>
      session.store.subscribe(({ holding, fight }, before) =>
        setMerge((shown) => (fight ? undefined : (mergeBetween(before.holding, holding) ?? shown))),
      ),
    [session],
  );
  useEffect(() => {
    const timer = merge && setTimeout(() => setMerge(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [merge]);

  if (!merge) {
    return null;
  }
  const { unit, copies } = merge;
  const style = { ...placeOf(unit.spot, 'to'), '--metal': STAR_COLOURS[unit.stars - 1] };
  return (
    <div
      aria-hidden
      key={`${unit.id}:${unit.stars}`}
      className={styles.merging}
      style={style as CSSProperties}
    >
      {copies.map((copy) => (
        <div key={copy.id} className={styles.copy} style={placeOf(copy.spot, 'from')}>
          <Token look={{ ...copy, items: [] }} className="w-full" />
        </div>
      ))}
      <div className={styles.ring} />
      <div className={styles.reveal}>
        <Token look={{ ...unit, items: [] }} pixels={320} className="w-full" />
        <p className={clsx(styles.name, 'title')}>{CREATURES[unit.kind].name[language]}</p>
      </div>
    </div>
  );
}

function placeOf(spot: number, name: string): CSSProperties {
  const { x, y } = centreOfSpot(spot, PLANNING_ROWS);
  return {
    [`--${name}-x`]: `${(100 * x) / STAGE.width}%`,
    [`--${name}-y`]: `${(100 * y) / STAGE.height}%`,
  };
}
