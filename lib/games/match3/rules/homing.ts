// Where a firefly flies. It draws no random number, so that a player can foresee it.
import { type Board, type Cell, isFixed, isSpecial, isUnderRelic } from './board';
import { MAX_FUSE } from './level';
import { COLOURS, type Counter } from './objectives';

/** The cell that most needs a hit, and of equals the last in reading order. */
export function targetOf(board: Board, taken: readonly Cell[]): Cell | undefined {
  let target: Cell | undefined;
  let most = 0;
  for (const cell of board.cells) {
    const need = needOf(board, cell);
    if (need >= most && !taken.includes(cell)) {
      [target, most] = [cell, need];
    }
  }
  return target;
}

function needOf(board: Board, cell: Cell): number {
  const { piece, jelly } = cell;
  const isWanted = (counter: string | undefined) => board.wanted.includes(counter as Counter);
  const isObstacle = isFixed(piece) || piece.kind === 'nut';
  if (piece.kind === 'relic' || isSpecial(piece)) {
    return -1;
  }
  if (piece.kind === 'dynamite') {
    return 6 + MAX_FUSE - piece.layers;
  }
  const needs = [
    isWanted(piece.isLocked ? 'lock' : piece.kind),
    jelly > 0 && isWanted('jelly'),
    isWanted('relic') && isUnderRelic(board, cell),
    isWanted(COLOURS[piece.colour]),
    isObstacle,
    true,
  ];
  return needs.length - 1 - needs.indexOf(true);
}
