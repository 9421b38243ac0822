import { sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { closedGames } from '@/db/schema/admin';
import type { GameName } from './game-names';

/** The games that an admin has closed for maintenance. */
export function selectClosedGames() {
  return db()
    .select({ game: sql<GameName>`${closedGames.game}`, note: closedGames.note })
    .from(closedGames);
}
