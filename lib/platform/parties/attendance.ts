// Who is there, without heartbeats. Any request counts. A read that finds a member silent calls them
// over the channel, which an open page answers with a read of its own.
import { fairStart, type Outage } from '@/lib/engine/outages';
import { ANSWER_TIME, SILENCE } from './terms';

export interface Attendee {
  readonly id: string;
  readonly seenAt: number;
  readonly calledAt: number | null;
  readonly isBanned: boolean;
}

export interface Attendance {
  readonly isAway: boolean;
  /** When a read would next learn something about the member. Null while they are away. */
  readonly checkAt: number | null;
}

export function isSilent({ seenAt, calledAt }: Attendee, now: number): boolean {
  return calledAt === null && now >= seenAt + SILENCE;
}

/** A silent member counts as called now. */
export function attendanceOf(
  member: Attendee,
  now: number,
  outages: readonly Outage[],
): Attendance {
  const calledAt = isSilent(member, now) ? now : member.calledAt;
  const checkAt =
    calledAt === null
      ? member.seenAt + SILENCE
      : fairStart(calledAt, ANSWER_TIME, outages) + ANSWER_TIME;
  const isAway = member.isBanned || now >= checkAt;
  return { isAway, checkAt: isAway ? null : checkAt };
}

/** The appointed host, or while they are away or gone, whoever of those present joined first. */
export function actingHost(
  byArrival: readonly { readonly id: string; readonly isAway: boolean }[],
  appointedId: string | null,
): string | null {
  const line = [...byArrival.filter(({ id }) => id === appointedId), ...byArrival];
  return (line.find(({ isAway }) => !isAway) ?? line[0])?.id ?? null;
}
