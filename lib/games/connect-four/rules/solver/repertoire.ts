import { readMoves, writeMoves } from '../notation';
import { COLUMNS } from './geometry';
import { positionAfter } from './position';

const HEADER = 'connect-four repertoire 1';
const LINE = /^([1-7]{2})*[1-7]$/;

export function mirrored(column: number): number {
  return COLUMNS - 1 - column;
}

/** A position or its mirror image, whichever both agree on. `flip` maps columns there and back. */
export function orient(moves: readonly number[]) {
  const plain = keyOf(moves);
  const mirror = keyOf(moves.map(mirrored));
  const isFlipped = mirror < plain;
  const flip = isFlipped ? mirrored : (column: number) => column;
  return { key: isFlipped ? mirror : plain, moves: moves.map(flip), flip };
}

function keyOf(moves: readonly number[]): string {
  const { heights, myOdd, myEven } = positionAfter(moves);
  return `${heights},${myOdd},${myEven}`;
}

/** One winning move for each position that the first player cannot work out at the board. */
export class Repertoire {
  /** By position: the moves that lead there, and then the winning one. */
  private readonly lines = new Map<string, readonly number[]>();

  /** Undefined for a text that is no repertoire, or one of a later format. */
  static parse(text: string): Repertoire | undefined {
    const [header, ...lines] = text.trim().split(/\r?\n/);
    if (header !== HEADER || !lines.every((line) => LINE.test(line))) {
      return undefined;
    }
    const repertoire = new Repertoire();
    for (const line of lines.map(readMoves)) {
      repertoire.add(line.slice(0, -1), line.at(-1) as number);
    }
    return repertoire;
  }

  get size(): number {
    return this.lines.size;
  }

  add(moves: readonly number[], column: number): void {
    const oriented = orient(moves);
    this.lines.set(oriented.key, [...oriented.moves, oriented.flip(column)]);
  }

  winningColumn(moves: readonly number[]): number | undefined {
    const { key, flip } = orient(moves);
    const column = this.lines.get(key)?.at(-1);
    return column === undefined ? undefined : flip(column);
  }

  write(): string {
    return `${[HEADER, ...[...this.lines.values()].map(writeMoves).sort()].join('\n')}\n`;
  }
}
