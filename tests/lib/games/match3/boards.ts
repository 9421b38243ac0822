import fc from 'fast-check';
import { score } from '@/lib/games/match3/content/design';
import { cellAt, pieceOf } from '@/lib/games/match3/rules/board';
import { findFault } from '@/lib/games/match3/rules/check';
import { playMove, startGame } from '@/lib/games/match3/rules/game';
import { legalSwaps } from '@/lib/games/match3/rules/matches';

export function levelOf(fields = {}) {
  return {
    layout: Array(7).fill('.......'),
    gemKinds: 5,
    moveLimit: 30,
    timeLimit: null,
    objectives: [score(1e8)],
    starScores: [2000, 4000],
    ...fields,
  };
}

/** Any playable level: 5×5 to 10×10, with holes, specials and every obstacle. */
export const anyLevel = fc
  .record({ width: fc.integer({ min: 5, max: 10 }), height: fc.integer({ min: 5, max: 10 }) })
  .chain(({ width, height }) => {
    const sign = fc.oneof(
      { arbitrary: fc.constant('.'), weight: 5 },
      fc.constantFrom(...'___jJlL123abrmMoOiI-|*@'),
    );
    const row = fc.string({ unit: sign, minLength: width, maxLength: width });
    return fc.record({
      layout: fc.array(row, { minLength: height, maxLength: height }),
      gemKinds: fc.integer({ min: 4, max: 7 }),
    });
  })
  .map(levelOf)
  .filter((level) => !findFault(level));

export const move = (x, y, toX, toY, at = undefined) => ({
  from: { x, y },
  to: { x: toX, y: toY },
  at,
});

/** Plays the legal swaps that these numbers pick, until they run out or the level ends. */
export function playPicks(game, picks, afterEach = () => {}) {
  const moves = [];
  for (const pick of picks) {
    if (!game.ending) {
      const swaps = legalSwaps(game.board);
      const { from, to } = swaps[pick % swaps.length];
      moves.push(move(from.x, from.y, to.x, to.y));
      playMove(game, moves.at(-1));
      afterEach();
    }
  }
  return moves;
}

/**
 * A 7×7 game on which nothing matches but what the picture adds. `R` is a red gem; other signs are
 * a layout's, and specials and locked gems among them are red. The rest is a pattern of 4 colours.
 */
export function staged(picture, fields = {}) {
  const rows = picture.trim().split(/\s+/);
  const layout = Array.from({ length: 7 }, (_, y) => (rows[y] ?? '').padEnd(7, '.'));
  const steps = [];
  const level = levelOf({ layout: layout.map((row) => row.replaceAll('R', '.')), ...fields });
  const game = startGame(level, 1, (step) =>
    steps.push({
      ...step,
      tally: { ...game.tally },
      pieces: game.board.cells.map(({ piece }) => piece),
    }),
  );
  for (const cell of game.board.cells.filter(({ piece }) => piece.colour >= 0)) {
    const { x, y, piece } = cell;
    const colour = '.jJ'.includes(layout[y][x]) ? 1 + ((x + 2 * y) % 4) : 0;
    cell.piece = pieceOf(piece.kind, colour, piece.layers, piece.isLocked);
  }
  return {
    game,
    steps,
    at: (x, y) => cellAt(game.board, { x, y }),
    /** Plays a move, and gives its first burst with the board and tally that it left. */
    swap(...places) {
      const refusal = playMove(game, move(...places));
      return (
        refusal ??
        steps.findLast(({ depth }, index) => depth === 1 && steps[index - 1].kind === 'swap')
      );
    },
  };
}
