import { bestSwap } from './advisor';
import { type Game, type Move, playMove, startGame } from './game';
import { isTimed, type Level } from './level';

/** The bot's pace in timed levels: an assumed time to find and make a move, and to watch a burst. */
const THINKING_MS = 2200;
const BURST_MS = 600;

/** Plays a level to its end by the advisor's moves, through the same rules as a player. */
export function playByBot(level: Level, seed: number): { game: Game; moves: Move[] } {
  let clockMs = 0;
  const game = startGame(level, seed, ({ kind }) => {
    clockMs += kind === 'burst' ? BURST_MS : 0;
  });
  const moves: Move[] = [];

  while (!game.ending) {
    const swap = bestSwap(game.board, level.objectives, game.tally);
    if (!swap) {
      throw new Error('A running game has no move.');
    }
    const { from, to } = swap;
    const places = { from: { x: from.x, y: from.y }, to: { x: to.x, y: to.y } };
    const move = isTimed(level) ? { ...places, at: clockMs } : places;
    if (playMove(game, move) === 'move_too_late') {
      game.ending = 'outOfTime';
    } else {
      moves.push(move);
      clockMs += THINKING_MS;
    }
  }
  return { game, moves };
}
