import { and, asc, eq, gt } from 'drizzle-orm';
import { db } from '@/db/client';
import { commit, guarded } from '@/db/commit';
import { schedules, tournaments } from '@/db/schema/connect-four';
import { implement } from '@/lib/platform/api/app';
import { refusals } from '@/lib/platform/api/refusal';
import { transact } from '@/lib/platform/api/transact';
import { writeOnce } from '@/lib/platform/api/write-once';
import { audit } from '@/lib/platform/audit';
import { MINUTE } from '@/lib/platform/time';
import { scheduleRoutes, tournamentRefusals } from '../../contract';
import { MAX_LEAD, nextStart, PERIOD_LENGTHS, startsDue } from '../../rules/arena/timing';

type ScheduleRow = typeof schedules.$inferSelect;

export const scheduleEndpoints = implement(scheduleRoutes, {
  async schedules(caller) {
    const [rows] = await caller.read(db().select().from(schedules).orderBy(asc(schedules.name)));
    return rows.map(({ nextAt, ...row }) => {
      // The tournament before `nextAt` has its row, and may not have started yet.
      const startsAt = nextStart(nextAt - PERIOD_LENGTHS[row.every], row.every, Date.now());
      return { ...row, startsAt };
    });
  },

  createSchedule: (caller, { body: { startsAt, ...plan } }) =>
    transact({
      read: () => caller.read(),
      decide(_, now) {
        if (caller.earlier) {
          return { answer: scheduleRoutes.createSchedule.answer.parse(caller.earlier.result) };
        }
        const first = Math.max(now, startsAt ?? now);
        if (first > now + MAX_LEAD) {
          return tournamentRefusals.starts_too_late;
        }
        if (plan.minutes * MINUTE > PERIOD_LENGTHS[plan.every]) {
          return tournamentRefusals.schedule_overlaps;
        }
        const answer = { id: crypto.randomUUID() };
        const row = { ...answer, ...plan, nextAt: first };
        const summary = {
          en: `Scheduled the tournament “${plan.name}”`,
          de: `Turnier „${plan.name}“ angesetzt`,
        };
        const writes = [
          db().insert(schedules).values(row),
          ...planTournaments(row, now),
          audit(caller, { action: 'tournament.schedule', summary }),
          ...caller.receipt(answer),
        ];
        return { answer, writes };
      },
    }),

  removeSchedule: (caller, { params: { id } }) =>
    writeOnce(caller, async () => {
      const [row] = await db().select().from(schedules).where(eq(schedules.id, id));
      if (!row) {
        return refusals.not_found;
      }
      const summary = {
        en: `Ended the schedule “${row.name}”`,
        de: `Turnierreihe „${row.name}“ beendet`,
      };
      return [
        db()
          .delete(tournaments)
          .where(and(eq(tournaments.scheduleId, id), gt(tournaments.startsAt, Date.now()))),
        guarded(db().delete(schedules).where(eq(schedules.id, id))),
        audit(caller, { action: 'tournament.unschedule', summary }),
      ];
    }),
});

/** Gives each schedule whose latest tournament has started its next one. A lost race has done the same. */
export async function openScheduled(now: number): Promise<void> {
  const rows = await db().select().from(schedules);
  const due = rows.filter(({ nextAt, every }) => nextAt - PERIOD_LENGTHS[every] <= now);
  await commit(due.flatMap((row) => planTournaments(row, now)));
}

function planTournaments({ id, name, pool, minutes, every, nextAt }: ScheduleRow, now: number) {
  const starts = startsDue(nextAt, every, minutes * MINUTE, now);
  const rows = starts.map((startsAt) => {
    const span = { startsAt, endsAt: startsAt + minutes * MINUTE };
    return { id: crypto.randomUUID(), scheduleId: id, name, pool, isPublic: true, ...span };
  });
  const moveOn = db()
    .update(schedules)
    .set({ nextAt: Math.max(...starts) + PERIOD_LENGTHS[every] })
    .where(and(eq(schedules.id, id), eq(schedules.nextAt, nextAt)));
  return [guarded(moveOn), db().insert(tournaments).values(rows)];
}
