import { and, eq } from 'drizzle-orm';
import { db } from '@/db/client';
import { dailies } from '@/db/schema/runs';
import type { Caller } from '../api/caller';
import { type Refusal, refusals } from '../api/refusal';
import type { GameName } from '../game-names';
import { dayOfCourse } from '../runs/addresses';
import { dayField } from '../runs/contract';
import type { Course } from '../runs/store';
import { dayOf } from '../time';

export interface Daily {
  readonly game: GameName;
  readonly rulesVersion: number;
  /** Makes a day's setup, as plain JSON, from a seed of 31 bits that nobody can foresee. */
  draw(seed: number): unknown;
}

/** The course with a name such as `daily:2030-01-31`. Today's is drawn if nobody has yet. */
export async function findDaily(
  caller: Caller,
  daily: Daily,
  name: string,
): Promise<Course | Refusal> {
  const { game, rulesVersion } = daily;
  const { data: day } = dayField.safeParse(dayOfCourse(name));
  if (!day) {
    return refusals.not_found;
  }
  const isToday = day === dayOf(Date.now());
  const select = () =>
    db()
      .select({ setup: dailies.setup })
      .from(dailies)
      .where(and(eq(dailies.game, game), eq(dailies.day, day)));

  let [[row]] = await caller.read(select());
  if (!row && isToday) {
    const [bits = 0] = crypto.getRandomValues(new Uint32Array(1));
    const setup = await daily.draw(bits >>> 1);
    // Of two first players at once, both get what the earlier one drew.
    [, [row]] = await db().batch([
      db().insert(dailies).values({ game, day, setup }).onConflictDoNothing(),
      select(),
    ]);
  }
  return row
    ? { game, name, rulesVersion, setup: row.setup, ranks: isToday ? 'first' : 'none' }
    : refusals.not_found;
}
