import { range } from '@/lib/engine/math';
import { createRandom } from '@/lib/engine/random';
import {
  isOver,
  MAX_SIDE,
  MIN_SIDE,
  openColumns,
  type Size,
} from '@/lib/games/connect-four/rules/board';
import {
  nextRound,
  playInSeries,
  type Series,
  seriesBoard,
  startSeries,
} from '@/lib/games/connect-four/rules/series';
import { RULES_VERSION } from '@/lib/games/connect-four/rules/version';
import type { Recorder } from './recording';

/** Series of random games. Small boards come often, since only they end in draws. */
export const connectFour: Recorder<{ size: Size; seed: number }> = {
  game: 'connect-four',
  rulesVersion: RULES_VERSION,

  inputs: () =>
    range(20).map((seed) => {
      const random = createRandom(seed, 'size');
      const side = () => random.int(MIN_SIDE, seed % 2 ? MAX_SIDE : MIN_SIDE + 1);
      return { size: { x: side(), y: side() }, seed };
    }),

  play({ size, seed }) {
    const random = createRandom(seed, 'columns');
    let series: Series = startSeries({ size, names: ['', ''], bot: null }, seed);
    return range(4).map(() => {
      while (!isOver(seriesBoard(series))) {
        series = playInSeries(series, random.pick(openColumns(seriesBoard(series)))) as Series;
      }
      const { moves, wins } = series;
      series = nextRound(series);
      return [moves, wins];
    });
  },
};
