import { max } from '@/lib/engine/math';
import {
  type Board,
  type Cell,
  exchange,
  isFixed,
  isSpecial,
  NO_COLOUR,
  takesColour,
} from './board';

/** Three or more of a colour in line, or a square where those count, with all such that share a gem. */
export interface Match {
  readonly cells: readonly Cell[];
  readonly colour: number;
  readonly longestAcross: number;
  readonly longestDown: number;
}

export interface Swap {
  readonly from: Cell;
  readonly to: Cell;
}

/** No cell is in two of them. */
export function findMatches({ cells }: Board): Match[] {
  let matches: Match[] = [];
  for (const cell of cells) {
    const { colour } = cell.piece;
    if (colour === NO_COLOUR) {
      continue;
    }
    const { left, right, up, down } = cell;
    if (has(right, colour) && has(right?.right, colour) && !has(left, colour)) {
      const line = lineFrom(cell, 'right');
      matches = merge(matches, { cells: line, colour, longestAcross: line.length, longestDown: 0 });
    }
    if (has(down, colour) && has(down?.down, colour) && !has(up, colour)) {
      const line = lineFrom(cell, 'down');
      matches = merge(matches, { cells: line, colour, longestAcross: 0, longestDown: line.length });
    }
    if (cell.hasSquares && isCornerOfSquare(right, down, right?.down, colour)) {
      const square = [cell, right, down, right?.down] as Cell[];
      matches = merge(matches, { cells: square, colour, longestAcross: 0, longestDown: 0 });
    }
  }
  return matches;
}

/** Whether a gem of this colour, put here, would complete a match. */
export function wouldMatch({ left, right, up, down, hasSquares }: Cell, colour: number): boolean {
  return (
    colour !== NO_COLOUR &&
    ((has(left, colour) && (has(left?.left, colour) || has(right, colour))) ||
      (has(right, colour) && has(right?.right, colour)) ||
      (has(up, colour) && (has(up?.up, colour) || has(down, colour))) ||
      (has(down, colour) && has(down?.down, colour)) ||
      (hasSquares &&
        (isCornerOfSquare(left, up, left?.up, colour) ||
          isCornerOfSquare(left, down, left?.down, colour) ||
          isCornerOfSquare(right, up, right?.up, colour) ||
          isCornerOfSquare(right, down, right?.down, colour))))
  );
}

/** Whether swapping these sets something off without a match: two specials, or a prism and a gem. */
export function isIgnition({ piece: one }: Cell, { piece: other }: Cell): boolean {
  return (
    (isSpecial(one) && isSpecial(other)) ||
    (one.kind === 'prism' && takesColour(other)) ||
    (takesColour(one) && other.kind === 'prism')
  );
}

export function areSwappable(one: Cell, other: Cell): boolean {
  const areNeighbours =
    one.left === other || one.right === other || one.up === other || one.down === other;
  return areNeighbours && !isFixed(one.piece) && !isFixed(other.piece);
}

export function isLegalSwap(one: Cell, other: Cell): boolean {
  if (!areSwappable(one, other)) {
    return false;
  }
  exchange(one, other);
  const isMatch = wouldMatch(one, one.piece.colour) || wouldMatch(other, other.piece.colour);
  exchange(one, other);
  return isMatch || isIgnition(one, other);
}

export function hasLegalSwap({ cells }: Board): boolean {
  return cells.some(
    (cell) =>
      (cell.right && isLegalSwap(cell, cell.right)) || (cell.down && isLegalSwap(cell, cell.down)),
  );
}

export function legalSwaps({ cells }: Board): Swap[] {
  const swaps: Swap[] = [];
  for (const from of cells) {
    for (const to of [from.right, from.down]) {
      if (to && isLegalSwap(from, to)) {
        swaps.push({ from, to });
      }
    }
  }
  return swaps;
}

function has(cell: Cell | undefined, colour: number): boolean {
  return cell !== undefined && cell.piece.colour === colour;
}

function isCornerOfSquare(
  beside: Cell | undefined,
  stacked: Cell | undefined,
  opposite: Cell | undefined,
  colour: number,
): boolean {
  return has(beside, colour) && has(stacked, colour) && has(opposite, colour);
}

function lineFrom(first: Cell, direction: 'right' | 'down'): Cell[] {
  const line: Cell[] = [];
  for (let cell: Cell | undefined = first; cell && has(cell, first.piece.colour); ) {
    line.push(cell);
    cell = cell[direction];
  }
  return line;
}

/** Adds a line, joined with all the matches that share a cell with it. */
function merge(matches: readonly Match[], line: Match): Match[] {
  const apart: Match[] = [];
  let joined = line;
  for (const match of matches) {
    if (match.colour === line.colour && match.cells.some((cell) => line.cells.includes(cell))) {
      joined = {
        cells: [...match.cells, ...joined.cells.filter((cell) => !match.cells.includes(cell))],
        colour: line.colour,
        longestAcross: max(match.longestAcross, joined.longestAcross),
        longestDown: max(match.longestDown, joined.longestDown),
      };
    } else {
      apart.push(match);
    }
  }
  apart.push(joined);
  return apart;
}
