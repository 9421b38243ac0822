import { DAY, dayOf } from '../time';

export function addDays(day: string, count: number): string {
  return dayOf(Date.parse(day) + count * DAY);
}

/** The Monday on or before the day. */
export function weekOf(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

export interface Streak {
  /** Played days in a row, up to today or, while today is still to play, up to yesterday. */
  readonly current: number;
  readonly longest: number;
  /** The missed days that broke no streak. They add nothing to it. */
  readonly forgiven: string[];
}

/** The first missed day of each week, from Monday to Sunday, is forgiven to a running streak. */
export function streakOf(playedDays: readonly string[], today: string): Streak {
  const forgiven: string[] = [];
  let current = 0;
  let longest = 0;
  let last: string | undefined;

  function bridgeTo(day: string) {
    const missed: string[] = [];
    for (
      let gap = last && addDays(last, 1);
      gap && gap < day && current > 0;
      gap = addDays(gap, 1)
    ) {
      const before = missed.at(-1) ?? forgiven.at(-1);
      // A streak that began after this week's forgiven day has its own to spend.
      if (before && weekOf(before) === weekOf(gap) && (missed.length > 0 || before > began)) {
        current = 0;
      }
      missed.push(gap);
    }
    if (current > 0) {
      forgiven.push(...missed);
    }
  }

  let began = '';
  for (const day of [...new Set(playedDays)].filter((each) => each <= today).sort()) {
    bridgeTo(day);
    began = current === 0 ? day : began;
    current++;
    longest = Math.max(longest, current);
    last = day;
  }
  bridgeTo(today);
  return { current, longest, forgiven };
}
