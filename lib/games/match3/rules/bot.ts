import { adviceFor } from './advisor';
import { type Game, type Move, playMove, startGame } from './game';
import { isTimed, type Level } from './level';

/** The bot's pace in timed levels: an assumed time to find and make a move, and to watch a burst. */
const THINKING_MS = 2200;
const BURST_MS = 600;

export interface BotRun {
  readonly game: Game;
  readonly moves: Move[];
  /** Makes one move of a game that has not ended. */
  step(): void;
}

/** A game played by the advisor's moves, unless others are chosen, through the same rules as a player. */
export function startBot(level: Level, seed: number, choose = adviceFor): BotRun {
  let clockMs = 0;
  const game = startGame(level, seed, ({ kind }) => {
    clockMs += kind === 'burst' ? BURST_MS : 0;
  });
  const moves: Move[] = [];

  function step(): void {
    const swap = choose(game);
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
  return { game, moves, step };
}

/** Plays a level to its end. */
export function playByBot(
  level: Level,
  seed: number,
  choose = adviceFor,
): { game: Game; moves: Move[] } {
  const { game, moves, step } = startBot(level, seed, choose);
  while (!game.ending) {
    step();
  }
  return { game, moves };
}
