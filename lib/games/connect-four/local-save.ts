import * as z from 'zod/mini';
import type { SaveFormat } from '@/lib/platform/saves/envelope';
import { MAX_SIDE, MIN_SIDE, replay } from './rules/board';
import { BOT_KINDS } from './rules/bots';
import type { Series } from './rules/series';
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
  })
  .check(
    z.refine(
      ({ size, moves }) => isSide(size.x) && isSide(size.y) && replay(size, moves) !== undefined,
    ),
  );

function isSide(length: number): boolean {
  return side.safeParse(length).success;
}

/** How the local game is stored, in the browser and under `/api/saves`. */
export const localSave: SaveFormat<Series> = {
  game: 'connect-four',
  slot: 'local',
  version: 1,
  parse: (state) => seriesSchema.safeParse(state).data,
  rulesVersion: RULES_VERSION,
  merge: (_base, mine) => mine,
  runOf: (series) => (series.moves.length > 0 || series.wins.some(Boolean) ? series : null),
};
