import { min } from '@/lib/engine/math';
import type { Random } from '@/lib/engine/random';
import { lineKindAt } from './blasts';
import { type Board, type Cell, EMPTY, isPlain, isSpecial, neighboursOf, pieceOf } from './board';
import { type Burst, planFiring, planMatches } from './burst';
import { applyBurst, POINTS } from './damage';
import { calmColour } from './deal';
import { type DynamiteSupply, restock } from './dynamite';
import { arrivedRelics, type Drop, fall } from './gravity';
import { findMatches, type Swap } from './matches';
import type { Tally } from './objectives';
import { convey } from './tracks';

/** From this depth on, new gems avoid matches. Four colours on a large board would go on and on. */
const CALM_DEPTH = 12;
/** More leftover moves still score, but make no more line gems. */
const MAX_FINALE_GEMS = 12;

/** One thing that happens on the board, for the screen to play back. */
export type Step =
  | ({ readonly kind: 'swap' } & Swap)
  | { readonly kind: 'burst'; readonly burst: Burst; readonly depth: number }
  | { readonly kind: 'fall'; readonly drops: readonly Drop[] }
  | { readonly kind: 'deliver'; readonly cells: readonly Cell[] }
  | ({ readonly kind: 'spread' } & Swap)
  | { readonly kind: 'shuffle'; readonly isAsked?: true }
  | { readonly kind: 'convey' }
  | { readonly kind: 'burn'; readonly cells: readonly Cell[] }
  | { readonly kind: 'hammer' | 'bomb'; readonly cell: Cell }
  | { readonly kind: 'moves' }
  | { readonly kind: 'finale'; readonly cells: readonly Cell[] };

/** What a cascade works on. */
export interface CascadeContext {
  /** That of the attempt. A rule that has changed since must still do what it did then. */
  readonly rulesVersion: number;
  readonly board: Board;
  readonly gemKinds: number;
  readonly random: Random;
  readonly tally: Tally;
  readonly dynamite: DynamiteSupply;
  /** Called after each step, with board and tally as the step left them. */
  readonly watch: ((step: Step) => void) | undefined;
}

/** Carries out a burst and all that follows, until the board is full and has no match. */
export function cascade(context: CascadeContext, first: Burst): void {
  const { board, tally, watch } = context;
  let burst = first;
  for (let depth = 1; burst.struck.length > 0; depth++) {
    applyBurst(burst, depth, tally);
    watch?.({ kind: 'burst', burst, depth });
    do {
      refill(context, depth >= CALM_DEPTH);
    } while (deliverRelics(context));
    burst = planMatches(board, findMatches(board));
  }
}

/** Runs the conveyors, and all that follows. */
export function runBelts(context: CascadeContext): void {
  const { board, watch } = context;
  convey(board);
  watch?.({ kind: 'convey' });
  while (deliverRelics(context)) {
    refill(context, false);
  }
  cascade(context, planMatches(board, findMatches(board)));
}

function refill(
  { board, gemKinds, random, dynamite, watch }: CascadeContext,
  isCalm: boolean,
): void {
  const drops = fall(board, (cell) =>
    pieceOf('gem', isCalm ? calmColour(cell, gemKinds, random) : random.int(0, gemKinds - 1)),
  );
  restock(dynamite, board, drops, random);
  watch?.({ kind: 'fall', drops });
}

function deliverRelics({ board, tally, watch }: CascadeContext): boolean {
  const cells = arrivedRelics(board);
  if (cells.length === 0) {
    return false;
  }
  for (const cell of cells) {
    cell.piece = EMPTY;
  }
  tally.relic += cells.length;
  tally.score += cells.length * POINTS.relic;
  watch?.({ kind: 'deliver', cells });
  return true;
}

/** Moss takes over one plain gem beside it. */
export function spreadMoss({ board, random, watch }: CascadeContext): void {
  const ways: Swap[] = [];
  for (const from of board.cells) {
    if (from.piece.kind === 'moss') {
      const prey = neighboursOf(from).filter(({ piece }) => isPlain(piece));
      ways.push(...prey.map((to) => ({ from, to })));
    }
  }
  if (ways.length > 0) {
    const { from, to } = random.pick(ways);
    to.piece = from.piece;
    watch?.({ kind: 'spread', from, to });
  }
}

/** Turns leftover moves into line gems, and sets off every special on the board. */
export function finale(context: CascadeContext, leftoverMoves: number): void {
  const { board, random, tally, watch } = context;
  const plain = random.shuffled(board.cells.filter(({ piece }) => isPlain(piece)));
  const cells = plain.slice(0, min(leftoverMoves, MAX_FINALE_GEMS));
  for (const cell of cells) {
    cell.piece = pieceOf(lineKindAt(cell), cell.piece.colour);
  }
  tally.score += leftoverMoves * POINTS.leftoverMove;
  watch?.({ kind: 'finale', cells });

  const specials = board.cells.filter(({ piece }) => isSpecial(piece));
  cascade(context, planFiring(board, specials));
}
