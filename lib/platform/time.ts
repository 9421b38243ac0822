// Durations in milliseconds.
export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The UTC date, such as `2030-01-31`. */
export function dayOf(millis: number): string {
  return new Date(millis).toISOString().slice(0, 10);
}

/** Whole seconds as `m:ss`, and from an hour on as `h:mm:ss`. */
export function clockText(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : clockText(minutes)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}
