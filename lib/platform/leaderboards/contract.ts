import * as z from 'zod';

export const friendsQuery = z.object({
  friends: z.enum(['true', 'false']).optional().describe('Rank only oneself and one’s friends'),
});

/** The answer of a leaderboard whose rows have these fields, besides their rank and name. */
export function leaderboardOf<Shape extends z.ZodRawShape>(fields: Shape) {
  const row = z.object({
    rank: z.int().describe('Equal results share a rank'),
    name: z.string(),
    isMe: z.boolean(),
    ...fields,
  });
  return z.object({
    entries: z.array(row),
    me: row.nullable(),
    around: z.array(row).describe('You and your neighbours, if you are not among `entries`'),
  });
}

export interface Ranked {
  readonly rank: number;
  readonly name: string;
  readonly isMe: boolean;
}

export interface Leaderboard<Row> {
  readonly entries: (Row & Ranked)[];
  readonly me: (Row & Ranked) | null;
  readonly around: (Row & Ranked)[];
}
