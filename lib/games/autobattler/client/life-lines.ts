import { range } from '@/lib/engine/math';
import { stageOf } from '../rules/calendar';
import type { Point } from './layout';

/** Life after each round that was noted. It begins before the first, if that one was. */
export function lifeLine(hpByRound: readonly (number | null)[], startingHp: number) {
  const noted = hpByRound.flatMap((hp, index) => (hp === null ? [] : { round: index + 1, hp }));
  return noted[0]?.round === 1 ? [{ round: 0, hp: startingHp }, ...noted] : noted;
}

/** The first round of each stage that has duels, up to `lastRound`. */
export function stageStarts(lastRound: number): number[] {
  return range(lastRound + 1).filter((round) => round > 1 && stageOf(round) > stageOf(round - 1));
}

/** Moves each mark towards `middle` and beyond, until it is `gap` away from all before it. */
export function spreadMarks<Mark extends Point>(
  marks: readonly Mark[],
  gap: number,
  middle: number,
): Mark[] {
  const placed: Mark[] = [];
  for (const mark of marks) {
    let { y } = mark;
    while (placed.some((other) => Math.hypot(other.x - mark.x, other.y - y) < gap)) {
      y += mark.y < middle ? 1 : -1;
    }
    placed.push({ ...mark, y });
  }
  return placed;
}
