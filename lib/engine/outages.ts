/** A time in which a game could not be played, in milliseconds since 1970. */
export interface Outage {
  readonly beganAt: number;
  readonly endedAt: number;
}

/**
 * When a countdown of `duration` milliseconds counts as having begun. An outage while it runs makes
 * it begin again afterwards, since nobody knows for how long a player was kept out before the
 * server noticed. One that begins after it has run out changes nothing.
 */
export function fairStart(start: number, duration: number, outages: readonly Outage[]): number {
  return outages
    .toSorted((a, b) => a.beganAt - b.beganAt)
    .reduce(
      (from, { beganAt, endedAt }) =>
        beganAt < from + duration && endedAt > from ? endedAt : from,
      start,
    );
}
