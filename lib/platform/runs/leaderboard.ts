import { and, eq } from 'drizzle-orm';
import { runs } from '@/db/schema/runs';
import type { Caller } from '../api/caller';
import type { GameData } from '../game-data';
import { readLeaderboard } from '../leaderboards/read';
import type { RunBoard } from './contract';
import { IS_RANKED } from './recount';
import { outcomeOf } from './store';
import { describeOutcome } from './wording';

/** The columns that `outcomeOf` reads. */
export const OUTCOME = {
  score: runs.score,
  merit: runs.merit,
  points: runs.points,
  figures: runs.figures,
};

/** A course's counted runs, as `readLeaderboard` takes them. */
export function boardOf(game: string, course: string) {
  return {
    playerId: runs.playerId,
    where: and(eq(runs.game, game), eq(runs.course, course), IS_RANKED),
    merit: runs.merit,
    fields: { replayId: runs.id, ...OUTCOME },
  };
}

export async function readRunBoard(
  caller: Caller,
  game: GameData,
  course: string,
  isAmongFriends: boolean,
): Promise<RunBoard> {
  const { entries, me, around } = await readLeaderboard(
    caller,
    boardOf(game.name, course),
    isAmongFriends,
  );
  function show(row: (typeof entries)[number]) {
    const { rank, name, isMe, replayId, score } = row;
    const result = describeOutcome(game, outcomeOf(row), caller.request.language);
    return { rank, name, isMe, replayId, score: score ?? 0, result };
  }
  return { entries: entries.map(show), me: me && show(me), around: around.map(show) };
}
