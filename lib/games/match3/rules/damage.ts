import { type Cell, EMPTY, pieceOf } from './board';
import type { Burst } from './burst';
import type { Match } from './matches';
import { COLOURS, type Tally } from './objectives';

/** Matches and blasted gems are multiplied by the depth of the cascade. */
export const POINTS = { blastedGem: 30, obstacleHit: 50, relic: 1000, leftoverMove: 300 };

export function pointsFor({ cells }: Match): number {
  if (cells.length === 3) {
    return 60;
  }
  return cells.length === 4 ? 120 : 200;
}

/** Carries out a burst, and books what it broke. `depth` is 1 for the swap's own burst. */
export function applyBurst(burst: Burst, depth: number, tally: Tally): void {
  let points = 0;
  let matchedGems = 0;
  for (const match of burst.matches) {
    points += pointsFor(match);
    matchedGems += match.cells.length;
  }

  let gems = 0;
  let obstacleHits = 0;
  for (const cell of burst.struck) {
    const { kind, isLocked } = cell.piece;
    if (kind === 'stone' || kind === 'iron' || kind === 'moss' || kind === 'nut') {
      obstacleHits++;
      chip(cell, kind, tally);
    } else if (kind !== 'relic') {
      gems++;
      obstacleHits += isLocked || cell.jelly > 0 || kind === 'dynamite' ? 1 : 0;
      strikeGem(cell, tally);
    }
  }
  for (const { cell, piece } of burst.births) {
    cell.piece = piece;
  }

  points += (gems - matchedGems) * POINTS.blastedGem;
  tally.score += points * depth + obstacleHits * POINTS.obstacleHit;
  tally.matches += burst.matches.length;
  tally.cascade += depth > 1 ? 1 : 0;
  tally.combo += burst.isCombo ? 1 : 0;
}

function chip(cell: Cell, kind: 'stone' | 'iron' | 'moss' | 'nut', tally: Tally): void {
  const { colour, layers } = cell.piece;
  cell.piece = layers > 1 ? pieceOf(kind, colour, layers - 1) : EMPTY;
  tally[kind] += layers > 1 ? 0 : 1;
}

/** A lock takes the hit for its gem, and for the jelly beneath. */
function strikeGem(cell: Cell, tally: Tally): void {
  const { kind, colour, isLocked } = cell.piece;
  if (isLocked) {
    cell.piece = pieceOf(kind, colour);
    tally.lock++;
    return;
  }
  cell.piece = EMPTY;
  if (kind === 'prism') {
    tally.prism++;
  } else {
    tally[COLOURS[colour] ?? 'red']++;
    tally.line += kind === 'row' || kind === 'column' ? 1 : 0;
    if (kind === 'bomb' || kind === 'firefly' || kind === 'dynamite') {
      tally[kind]++;
    }
  }
  if (cell.jelly > 0) {
    cell.jelly--;
    tally.jelly += cell.jelly === 0 ? 1 : 0;
  }
}
