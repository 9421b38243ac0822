import * as z from 'zod/mini';
import type { SaveFormat } from '@/lib/platform/saves/envelope';
import { MAX_SIDE, MIN_SIDE, replay } from './rules/board';
import { BOT_KINDS } from './rules/bots';
import { levelOf, type Series } from './rules/series';
import { RULES_VERSION } from './rules/version';

const side = z.int().check(z.gte(MIN_SIDE), z.lte(MAX_SIDE));
const count = z.int().check(z.gte(0));

const seriesSchema = z
  .object({
    size: z.object({ x: side, y: side }),
    names: z.tuple([z.string(), z.string()]),
    bot: z.nullable(z.enum(BOT_KINDS)),
    seed: z.int(),
    round: count,
    wins: z.tuple([count, count]),
    moves: z.array(z.int()),
    hasTakenBack: z._default(z.boolean(), false),
    bestLevel: z.optional(count.check(z.lte(BOT_KINDS.length))),
  })
  .check(
    z.refine(
      ({ size, moves }) => isSide(size.x) && isSide(size.y) && replay(size, moves) !== undefined,
    ),
  );

function isSide(length: number): boolean {
  return side.safeParse(length).success;
}

/** Format 1 had no takeback, and knew only of the wins in its own series. */
function parse(state: unknown): Series | undefined {
  const series = seriesSchema.safeParse(state).data;
  const beaten = series?.bot && series.wins[0] > 0 ? levelOf(series.bot) : 0;
  return series && { ...series, bestLevel: series.bestLevel ?? beaten };
}

/** How the local game is stored, in the browser and under `/api/saves`. */
export const localSave: SaveFormat<Series> = {
  game: 'connect-four',
  slot: 'local',
  version: 2,
  parse,
  rulesVersion: RULES_VERSION,
  merge: (_base, mine, theirs) => ({
    ...mine,
    bestLevel: Math.max(mine.bestLevel, theirs.bestLevel),
  }),
  runOf: ({ bestLevel: _, ...series }) =>
    series.moves.length > 0 || series.wins.some(Boolean) ? series : null,
};
