/** Each with the points at which it begins. */
export const TIERS = [
  ['iron', 0],
  ['bronze', 900],
  ['silver', 1100],
  ['gold', 1300],
  ['crystal', 1500],
  ['master', 1700],
] as const;

export type TierId = (typeof TIERS)[number][0];

/** A rating shows on the leaderboard after this many games. */
export const PLACEMENT_GAMES = 3;
/** Quick pairing waits this long for people. */
export const PAIRING_MS = 30_000;
/** A solo ranked game without an action for this long is abandoned. */
export const IDLE_DAYS = 3;

export function tierOf(points: number): TierId {
  return TIERS.findLast(([, from]) => points >= from)?.[0] ?? 'iron';
}
