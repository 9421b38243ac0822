/** Columns from the left. Boards wider than nine go on with letters. */
const COLUMN_SIGNS = '123456789abcdefg';

/** Moves as they stand in links, in the repertoire and in puzzles: `4453`. */
export function writeMoves(moves: readonly number[]): string {
  return moves.map((column) => COLUMN_SIGNS[column]).join('');
}

/** A sign that names no column gives -1, which no board accepts. */
export function readMoves(text: string): number[] {
  return [...text.toLowerCase()].map((sign) => COLUMN_SIGNS.indexOf(sign));
}
