import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '@/lib/engine/math';
import { Controls } from '@/lib/games/match3/client/board/controls';
import { Play } from '@/lib/games/match3/client/play';
import { score } from '@/lib/games/match3/content/design';
import { isFixed, isSpecial, parseLayout, pieceOf } from '@/lib/games/match3/rules/board';
import { planMatches } from '@/lib/games/match3/rules/burst';
import { applyBurst } from '@/lib/games/match3/rules/damage';
import { playMoves, startGame } from '@/lib/games/match3/rules/game';
import { findMatches, legalSwaps } from '@/lib/games/match3/rules/matches';
import { emptyTally } from '@/lib/games/match3/rules/objectives';
import { anyLevel, levelOf, playPicks } from './boards';

const seeds = fc.nat();
const picks = fc.array(fc.nat(), { minLength: 8, maxLength: 25 });

/** Every cell in a line of three, found by coordinates alone and without the rules' help. */
function matchedCells(cells, colourOf = (cell) => cell.piece.colour) {
  const byPlace = new Map(cells.map((cell) => [cell.x + 100 * cell.y, cell]));
  const triples = cells.flatMap(({ x, y }) =>
    [1, 100].map((step) => [0, 1, 2].map((n) => byPlace.get(x + 100 * y + n * step))),
  );
  return new Set(
    triples
      .filter((three) =>
        three.every((cell) => cell && colourOf(cell) >= 0 && colourOf(cell) === colourOf(three[0])),
      )
      .flat(),
  );
}

function isMove(cells, { from, to }) {
  const swapped = (cell) => (cell === from ? to : (cell === to && from) || cell).piece.colour;
  const [one, other] = [from.piece, to.piece];
  const ignites =
    (isSpecial(one) && isSpecial(other)) || [one.kind, other.kind].sort().join() === 'gem,prism';
  return !isFixed(one) && !isFixed(other) && (ignites || matchedCells(cells, swapped).size > 0);
}

function expectAtRest({ board, ending }) {
  expect(board.cells.filter(({ piece }) => piece.kind === 'empty')).toHaveLength(0);
  expect(matchedCells(board.cells).size).toBe(0);
  expect(ending !== null || isMove(board.cells, legalSwaps(board)[0])).toBe(true);
}

test('an opening board is full, has no match, and has a move', () => {
  fc.assert(
    fc.property(anyLevel, seeds, (level, seed) => {
      const game = startGame(level, seed);
      expect(game.ending).toBe(null);
      expectAtRest(game);
    }),
    { numRuns: 300 },
  );
});

test('after every move the board is at rest again, also above and below holes', () => {
  fc.assert(
    fc.property(anyLevel, seeds, picks, (level, seed, chosen) => {
      const game = startGame(level, seed);
      const relics = () =>
        game.board.cells.filter(({ piece }) => piece.kind === 'relic').length + game.tally.relic;
      const relicsAtStart = relics();
      playPicks(game, chosen, () => {
        expectAtRest(game);
        expect(relics()).toBe(relicsAtStart);
      });
    }),
    { numRuns: 60 },
  );
});

test('crossing matches are cleared whole, and each gem is counted and scored once', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(2), { minLength: 49, maxLength: 49 }), (colours) => {
      const board = parseLayout(levelOf().layout);
      for (const cell of board.cells) {
        cell.piece = pieceOf('gem', colours[cell.index]);
      }
      const matched = matchedCells(board.cells);
      const burst = planMatches(board, findMatches(board));
      const tally = emptyTally();
      applyBurst(burst, 1, tally);

      const sizes = burst.matches.map(({ cells }) => cells.length);
      expect(sum(sizes)).toBe(matched.size);
      expect(tally.red + tally.blue + tally.green).toBe(matched.size);
      expect(tally.score).toBe(sum(sizes.map((size) => ({ 3: 60, 4: 120 })[size] ?? 200)));
      expect(board.cells.every((cell) => (cell.piece.kind !== 'gem') === matched.has(cell))).toBe(
        true,
      );
    }),
    { numRuns: 300 },
  );
});

test('a board full of specials fires each at most once a burst, and comes to rest', () => {
  const row = fc.string({ unit: fc.constantFrom(...'-|*@.'), minLength: 10, maxLength: 10 });
  fc.assert(
    fc.property(
      fc.array(row, { minLength: 10, maxLength: 10 }),
      seeds,
      picks,
      (layout, seed, chosen) => {
        let deepest = 0;
        const game = startGame(
          levelOf({ layout, gemKinds: 4, objectives: [score(50_000)] }),
          seed,
          ({ burst, depth }) => {
            const origins =
              burst?.blasts.map(({ origin, shape }) => `${origin.index}${shape}`) ?? [];
            expect(new Set(origins).size).toBe(origins.length);
            deepest = Math.max(deepest, depth ?? 0);
          },
        );
        playPicks(game, chosen, () => expectAtRest(game));
        expect(deepest).toBeLessThan(40);
      },
    ),
    { numRuns: 30 },
  );
});

test('a special made by a swap is born in the swapped cell, and survives its own burst', () => {
  let births = 0;
  fc.assert(
    fc.property(anyLevel, seeds, picks, (level, seed, chosen) => {
      let swapped = [];
      const game = startGame(level, seed, (step) => {
        for (const { cell, piece, match } of step.burst?.births ?? []) {
          expect(cell.piece).toBe(piece);
          expect((swapped.length > 0 ? swapped : match.cells).includes(cell)).toBe(true);
          births += swapped.length / 2;
        }
        swapped = step.kind === 'swap' ? [step.from, step.to] : [];
      });
      playPicks(game, chosen);
    }),
  );
  expect(births).toBeGreaterThan(50);
});

test('input during a cascade is ignored, and what was played replays to the same board', () => {
  const gesture = fc.record({
    pick: fc.nat(),
    by: fc.constantFrom('drag', 'click', 'key'),
    waitSteps: fc.nat(50),
  });
  let ignored = 0;
  fc.assert(
    fc.property(
      anyLevel,
      seeds,
      fc.array(gesture, { minLength: 20, maxLength: 40 }),
      (level, seed, gestures) => {
        const play = new Play({ stage: { level }, seed, moves: [], clockMs: 0, onChange() {} });
        const controls = new Controls(play, () => {});
        for (const { pick, by, waitSteps } of gestures) {
          const swaps = legalSwaps(play.game.board);
          const { from, to } = swaps[pick % swaps.length] ?? {};
          const [isTaken, before] = [play.canMove, play.moves.length];
          if (from && by === 'key') {
            controls.cursor = from;
            controls.steer(to === from.right ? 'right' : 'down', true);
          } else if (from) {
            controls.pressAt(from);
            if (by === 'drag') {
              controls.dragTo(to);
            } else {
              controls.release();
              controls.pressAt(to);
            }
            controls.release();
          }
          expect(play.moves.length - before).toBe(isTaken ? 1 : 0);
          ignored += isTaken ? 0 : 1;
          for (let step = 0; step < waitSteps; step++) {
            play.step(1 / 60);
          }
        }
        while (play.store.getState().isBusy) {
          play.step(1);
        }

        const replayed = startGame(level, seed);
        expect(playMoves(replayed, play.moves)).toBeUndefined();
        expect(play.store.getState().still).toMatchObject({
          pieces: replayed.board.cells.map(({ piece }) => piece),
          tally: replayed.tally,
        });
      },
    ),
    { numRuns: 40 },
  );
  expect(ignored).toBeGreaterThan(100);
});
