import type { UnitId } from '@/lib/games/autobattler/content/units';
import { Token } from '../art';
import styles from '../art.module.css';

/** Each with its stars, and its middle and width in per cent of the picture. */
const CAST: readonly (readonly [
  kind: UnitId,
  stars: number,
  x: number,
  y: number,
  width: number,
])[] = [
  ['isgrim', 1, 33, 17, 20],
  ['albrun', 1, 68, 16, 21],
  ['morvan', 1, 11, 40, 20],
  ['lorelei', 1, 89, 40, 20],
  ['abyssa', 2, 25, 55, 27],
  ['solleon', 2, 75, 55, 27],
  ['vulkara', 3, 50, 47, 38],
];

/** The splash's picture: champions bobbing above the cauldron. */
export function Parade() {
  return (
    <div className={styles.parade}>
      {CAST.map(([kind, stars, x, y, width], index) => (
        <div
          key={kind}
          className={styles.bobbing}
          style={{
            left: `${x}%`,
            top: `${y}%`,
            width: `${width}%`,
            animationDelay: `${index * -0.7}s`,
          }}
        >
          <Token look={{ kind, stars, items: [] }} pixels={384} className="w-full" />
        </div>
      ))}
    </div>
  );
}
