import { round } from '@/lib/engine/math';

export const TICKS_PER_SECOND = 60;

export function ticks(seconds: number): number {
  return round(seconds * TICKS_PER_SECOND);
}
