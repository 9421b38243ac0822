import { cleanName, isValidName } from '@/lib/platform/typed-text';
import { CLASSIC_SIZE, MAX_SIDE, MIN_SIDE, replay } from '../../rules/board';
import { readMoves } from '../../rules/notation';
import type { Study } from './state';

/** What a link to the analysis shows, or undefined if it names no legal position. */
export function readStudy(query: Pick<URLSearchParams, 'get'>): Study | undefined {
  const sizeText = query.get('size')?.trim();
  const [x = 0, y = 0] =
    /^(\d+)[x×](\d+)$/i
      .exec(sizeText ?? '')
      ?.slice(1)
      .map(Number) ?? [];
  const size = sizeText ? { x, y } : CLASSIC_SIZE;
  // Messengers take a full stop or a bracket after a link to be part of it.
  const movesIn = (name: string) => readMoves((query.get(name) ?? '').replace(/[\s.,)]/g, ''));
  const moves = movesIn('moves');
  const line = query.get('line') ? movesIn('line') : moves;
  const isSize = [size.x, size.y].every((side) => side >= MIN_SIDE && side <= MAX_SIDE);
  if (!isSize || !replay(size, moves) || !replay(size, line)) {
    return undefined;
  }
  const ply = Number.parseInt(query.get('ply') ?? '', 10);
  return { size, moves, line, ply: ply >= 0 && ply < line.length ? ply : line.length };
}

/** Undefined unless the address has a proper name for each side. */
export function readNames(query: Pick<URLSearchParams, 'get'>) {
  const [red = '', yellow = ''] = ['red', 'yellow'].map((side) => cleanName(query.get(side) ?? ''));
  return isValidName(red) && isValidName(yellow) ? { 1: red, 2: yellow } : undefined;
}
