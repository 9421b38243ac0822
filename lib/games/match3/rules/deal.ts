import type { Random } from '@/lib/engine/random';
import { type Board, type Cell, EMPTY, isPlain, NO_COLOUR, type Piece, pieceOf } from './board';
import { findMatches, hasLegalSwap, wouldMatch } from './matches';

const SHUFFLE_TRIES = 20;
/** With room for only one move and seven colours, all of them fail once in a billion boards. */
const PAINT_TRIES = 1200;

/** A random colour that completes no line here, if there is one. */
export function calmColour(cell: Cell, gemKinds: number, random: Random): number {
  let colour = random.int(0, gemKinds - 1);
  for (let tries = 1; tries < gemKinds && wouldMatch(cell, colour); tries++) {
    colour = (colour + 1) % gemKinds;
  }
  return colour;
}

/** Colours these gems so that the board has a move and no match. False if there is no such way. */
export function paint(board: Board, gems: readonly Cell[], gemKinds: number, random: Random) {
  for (let tries = 0; tries < PAINT_TRIES; tries++) {
    for (const cell of gems) {
      cell.piece = coloured(cell.piece, NO_COLOUR);
    }
    for (const cell of gems) {
      cell.piece = coloured(cell.piece, calmColour(cell, gemKinds, random));
    }
    if (isPlayable(board)) {
      return true;
    }
  }
  return false;
}

/**
 * Rearranges the plain gems so that the board has a move and no match, and recolours them if no
 * order will do. Specials and obstacles stay. False, with nothing changed, if there is no room.
 */
export function shuffle(board: Board, gemKinds: number, random: Random): boolean {
  const cells = board.cells.filter(({ piece }) => isPlain(piece));
  const gems = cells.map(({ piece }) => piece);

  for (let tries = 0; tries < SHUFFLE_TRIES; tries++) {
    dealCalmly(cells, random.shuffled(gems));
    if (isPlayable(board)) {
      return true;
    }
  }
  if (paint(board, cells, gemKinds, random)) {
    return true;
  }
  cells.forEach((cell, index) => {
    cell.piece = gems[index] ?? EMPTY;
  });
  return false;
}

/** Gives each cell the first gem of the bag that completes no line, or else the bag's last. */
function dealCalmly(cells: readonly Cell[], bag: Piece[]): void {
  for (const cell of cells) {
    cell.piece = EMPTY;
  }
  for (const cell of cells) {
    const index = bag.findIndex(({ colour }) => !wouldMatch(cell, colour));
    cell.piece = bag.splice(index, 1)[0] ?? EMPTY;
  }
}

function isPlayable(board: Board): boolean {
  return hasLegalSwap(board) && findMatches(board).length === 0;
}

function coloured({ kind, layers, isLocked }: Piece, colour: number): Piece {
  return pieceOf(kind, colour, layers, isLocked);
}
