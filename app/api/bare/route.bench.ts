import { eq, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { players } from '@/db/schema/players';

export const runtime = 'edge';

/** The yardstick of the latency budgets. It checks nothing, and only the benchmark's build has it. */
export async function POST(request: Request): Promise<Response> {
  const { id } = (await request.json()) as { id: string };
  const [row] = await db()
    .update(players)
    .set({ updatedAt: sql`now()` })
    .where(eq(players.id, id))
    .returning({ id: players.id });
  return Response.json(row);
}
