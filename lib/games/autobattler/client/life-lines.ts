import { range } from '@/lib/engine/math';
import { stageOf } from '../rules/calendar';

/** Life after each round that was noted. It begins before the first, if that one was. */
export function lifeLine(hpByRound: readonly (number | null)[], startingHp: number) {
  const noted = hpByRound.flatMap((hp, index) => (hp === null ? [] : { round: index + 1, hp }));
  return noted[0]?.round === 1 ? [{ round: 0, hp: startingHp }, ...noted] : noted;
}

/** The first round of each stage that has duels, up to `lastRound`. */
export function stageStarts(lastRound: number): number[] {
  return range(lastRound + 1).filter((round) => round > 1 && stageOf(round) > stageOf(round - 1));
}
