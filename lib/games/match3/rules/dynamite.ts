import { max } from '@/lib/engine/math';
import type { Random } from '@/lib/engine/random';
import { type Board, type Cell, countObstacle, pieceOf } from './board';
import type { Drop } from './gravity';
import { type Level, USUAL_FUSE } from './level';
import { lowestOf } from './objectives';

/** Where a goal asks for more dynamite than the layout has, the rest falls in as the first is cleared. */
export interface DynamiteSupply {
  readonly fuse: number;
  readonly atOnce: number;
  toCome: number;
}

export function supplyOf({ objectives, fuse = USUAL_FUSE }: Level, board: Board): DynamiteSupply {
  const atOnce = countObstacle(board, 'dynamite');
  const asked = max(0, ...objectives.filter(({ subject }) => subject === 'dynamite').map(lowestOf));
  return { fuse, atOnce, toCome: max(0, asked - atOnce) };
}

/** Ties dynamite to one of the gems that have just come in, if the board is short of it. */
export function restock(
  supply: DynamiteSupply,
  board: Board,
  drops: readonly Drop[],
  random: Random,
): void {
  if (supply.toCome > 0 && drops.length > 0 && countObstacle(board, 'dynamite') < supply.atOnce) {
    const { to } = random.pick(drops.filter(({ entryY }) => entryY !== null));
    to.piece = pieceOf('dynamite', to.piece.colour, supply.fuse);
    supply.toCome--;
  }
}

/** Shortens every fuse by one move, and gives their cells. */
export function burnFuses({ cells }: Board): Cell[] {
  const burning = cells.filter(({ piece }) => piece.kind === 'dynamite');
  for (const cell of burning) {
    cell.piece = pieceOf('dynamite', cell.piece.colour, cell.piece.layers - 1);
  }
  return burning;
}
