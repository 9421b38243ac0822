import { floor, max } from '@/lib/engine/math';
import { type Blast, blastOf, colourBlast, commonestColour, flightOf, ignite } from './blasts';
import { type Board, type Cell, isSpecial, type Piece, pieceOf } from './board';
import { findMatches, isIgnition, type Match, type Swap } from './matches';

/** A special gem that a match leaves behind. */
export interface Birth {
  readonly cell: Cell;
  readonly piece: Piece;
  readonly match: Match;
}

/** All that goes off at one moment. Planning one changes nothing and draws no random number. */
export interface Burst {
  readonly matches: readonly Match[];
  /** Each after the blast that set it off. */
  readonly blasts: readonly Blast[];
  /** Each cell takes one hit, however many matches and blasts reach it. */
  readonly struck: readonly Cell[];
  readonly births: readonly Birth[];
  readonly isCombo: boolean;
}

/** What a swap sets off, once its pieces have changed places. */
export function planSwap(board: Board, { from, to }: Swap): Burst {
  if (isIgnition(from, to)) {
    const blasts = ignite(board, from, to);
    const isCombo = isSpecial(from.piece) && isSpecial(to.piece);
    const struck = spread(board, [to, from], [], blasts);
    return { matches: [], blasts, struck, births: [], isCombo };
  }
  return planMatches(board, findMatches(board), [to, from]);
}

export function planMatches(
  board: Board,
  matches: readonly Match[],
  swapped: readonly Cell[] = [],
): Burst {
  const matched: Cell[] = [];
  const births: Birth[] = [];
  for (const match of matches) {
    for (const cell of match.cells) {
      matched.push(cell);
      addIfBrittle(matched, cell.left);
      addIfBrittle(matched, cell.right);
      addIfBrittle(matched, cell.up);
      addIfBrittle(matched, cell.down);
    }
    const piece = rewardFor(match);
    const cell = piece && birthplace(match, swapped);
    if (piece && cell) {
      births.push({ cell, piece, match });
    }
  }
  const blasts: Blast[] = [];
  return { matches, blasts, struck: spread(board, [], matched, blasts), births, isCombo: false };
}

/** Strikes these cells, and so sets off the special gems in them. */
export function planFiring(board: Board, cells: readonly Cell[]): Burst {
  const blasts: Blast[] = [];
  const struck = spread(board, [], cells, blasts);
  return { matches: [], blasts, struck, births: [], isCombo: false };
}

/**
 * Strikes `first` and all that `blasts` reach, adding the blasts of the specials among them. A cell
 * is struck once, so every chain ends. The specials in `spent` have had their blast.
 */
function spread(board: Board, spent: Cell[], first: readonly Cell[], blasts: Blast[]): Cell[] {
  const struck = spent;
  let cells: readonly Cell[] | undefined = first;
  for (let next = 0; cells; cells = blasts[next++]?.cells) {
    for (const cell of cells) {
      if (!struck.includes(cell)) {
        struck.push(cell);
        if (isSpecial(cell.piece)) {
          blasts.push(
            cell.piece.kind === 'firefly'
              ? flightOf(board, cell, [...struck, ...first], blasts)
              : ownBlast(board, cell, struck),
          );
        }
      }
    }
  }
  return struck;
}

function ownBlast(board: Board, cell: Cell, struck: readonly Cell[]): Blast {
  const { kind } = cell.piece;
  if (kind !== 'prism') {
    return blastOf(board, cell, kind);
  }
  const standing = board.cells.filter((other) => !struck.includes(other));
  return colourBlast(board, cell, commonestColour(standing));
}

/** These break from a match beside them. Iron needs a blast. */
function addIfBrittle(cells: Cell[], cell: Cell | undefined): void {
  const kind = cell?.piece.kind;
  if (cell && (kind === 'stone' || kind === 'moss' || kind === 'nut')) {
    cells.push(cell);
  }
}

function rewardFor({ cells, colour, longestAcross, longestDown }: Match): Piece | undefined {
  const longest = max(longestAcross, longestDown);
  if (longest >= 5) {
    return pieceOf('prism');
  }
  if (longestAcross > 0 && longestDown > 0) {
    return pieceOf('bomb', colour);
  }
  if (longest === 4) {
    return pieceOf(longestAcross > 0 ? 'row' : 'column', colour);
  }
  // Only a square has more gems than its longest line.
  return cells.length > 3 ? pieceOf('firefly', colour) : undefined;
}

/** The swapped cell; in a cascade, the corner or the middle. A locked gem keeps its cell. */
function birthplace({ cells }: Match, swapped: readonly Cell[]): Cell | undefined {
  const free = cells.filter(({ piece }) => !piece.isLocked);
  return (
    swapped.find((cell) => cells.includes(cell)) ??
    free.find((cell) => isCorner(cell, cells)) ??
    free[floor(free.length / 2)]
  );
}

function isCorner({ left, right, up, down }: Cell, cells: readonly Cell[]): boolean {
  return (
    cells.some((cell) => cell === left || cell === right) &&
    cells.some((cell) => cell === up || cell === down)
  );
}
