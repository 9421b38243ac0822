import * as math from '@/lib/engine/math';
import type { Position } from './position';

// V8 compiles a module's own constants into the code, but looks an import up at every use.
const { imul, min } = math;

const ENTRY_WORDS = 8;
const BUCKET_WORDS = 2 * ENTRY_WORDS;
const DATA = 7;
const SCORE_OFFSET = 32;
const MAX_WORK = (1 << 19) - 1;

/**
 * Late positions are many, and cheap to search again. They get a part of their own, of 256 kB, which
 * stays in the processor's cache.
 */
const LATE_PLY = 24;
const LATE_BUCKET_BITS = 12;

/** The data of a position about which nothing is known. */
const UNKNOWN = 63 << 6;

export function lowerBound(data: number): number {
  return (data & 63) - SCORE_OFFSET;
}

export function upperBound(data: number): number {
  return ((data >> 6) & 63) - SCORE_OFFSET;
}

/**
 * Bounds on the scores of positions. The key is the heights and the lines still open to each side,
 * in full: positions that differ only in discs that no longer matter share an entry, and no others.
 * Of a bucket's two entries, the first keeps what took most work, the second what came last.
 */
export class TranspositionTable {
  private readonly words: Int32Array;
  private readonly shift: number;

  /** Takes 2 to the power of `bucketBits` times 64 bytes, beside the part for late positions. */
  constructor(bucketBits: number) {
    this.words = new Int32Array(BUCKET_WORDS * ((1 << LATE_BUCKET_BITS) + (1 << bucketBits)));
    this.shift = 32 - bucketBits;
  }

  clear(): void {
    this.words.fill(0);
  }

  /** To be read with `lowerBound` and `upperBound`. */
  read(bucket: number, position: Position): number {
    if (this.holds(bucket, position)) {
      return this.words[bucket + DATA] as number;
    }
    const second = bucket + ENTRY_WORDS;
    return this.holds(second, position) ? (this.words[second + DATA] as number) : UNKNOWN;
  }

  /** `work` is the number of nodes that the bounds took. */
  write(bucket: number, position: Position, lower: number, upper: number, work: number): void {
    const { words } = this;
    const cappedWork = min(work, MAX_WORK);
    const takesFirst =
      cappedWork >= (words[bucket + DATA] as number) >> 12 || this.holds(bucket, position);
    const entry = takesFirst ? bucket : bucket + ENTRY_WORDS;
    // In so small a part, an entry that never aged would hold its place for good.
    if (!takesFirst && position.ply >= LATE_PLY) {
      const data = words[bucket + DATA] as number;
      words[bucket + DATA] = data - ((data >> 13) << 12);
    }
    words[entry] = position.heights;
    words[entry + 1] = position.myAcross;
    words[entry + 2] = position.myDiagonal;
    words[entry + 3] = position.myUpright;
    words[entry + 4] = position.theirAcross;
    words[entry + 5] = position.theirDiagonal;
    words[entry + 6] = position.theirUpright;
    words[entry + DATA] =
      (cappedWork << 12) | ((upper + SCORE_OFFSET) << 6) | (lower + SCORE_OFFSET);
  }

  /** Where `read` and `write` find a position. */
  bucketOf(position: Position): number {
    const hash =
      imul(position.heights, 0x2c1b3c6d) ^
      imul(position.myAcross, 0x297a2d39) ^
      imul(position.myDiagonal, 0x1b873593) ^
      imul(position.theirAcross, 0x27d4eb2f) ^
      imul(position.theirDiagonal, 0x165667b1) ^
      imul(position.myUpright, 0x3d4d51cb);
    const bucket =
      position.ply >= LATE_PLY
        ? hash >>> (32 - LATE_BUCKET_BITS)
        : (1 << LATE_BUCKET_BITS) + (hash >>> this.shift);
    return bucket * BUCKET_WORDS;
  }

  private holds(entry: number, position: Position): boolean {
    const { words } = this;
    return (
      words[entry] === position.heights &&
      words[entry + 1] === position.myAcross &&
      words[entry + 2] === position.myDiagonal &&
      words[entry + 3] === position.myUpright &&
      words[entry + 4] === position.theirAcross &&
      words[entry + 5] === position.theirDiagonal &&
      words[entry + 6] === position.theirUpright
    );
  }
}
