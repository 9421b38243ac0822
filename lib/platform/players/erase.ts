import { eq } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { players } from '@/db/schema/players';
import type { GameData } from '../game-data';

/** The foreign keys take the player's rows along, or cut their tie to those that others share. */
export function planErasure(playerId: string, games: readonly GameData[]): Statement[] {
  const isPlayer = eq(players.id, playerId);
  return [
    db().select({ id: players.id }).from(players).where(isPlayer).for('update'),
    ...games.flatMap((game) => game.erase?.(playerId) ?? []),
    db().delete(players).where(isPlayer),
  ];
}
