// Each turns the share of an animation's time into the share of its way.
import { clamp } from '@/lib/engine/math';

/** Rests at 0 before its time and at 1 after it. */
export const easeOut = (share: number) => 1 - (1 - clamp(share, 0, 1)) ** 3;
export const easeInOut = (share: number) => share * share * (3 - 2 * share);
/** Overshoots a little before it comes to rest at 1. */
export const easeBack = (share: number) => 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2;
