// Turns the rules' steps into scenes with a length, for the board to play back.
import type { Blast } from '../rules/blasts';
import type { Board, Cell, Piece } from '../rules/board';
import type { Burst } from '../rules/burst';
import type { Step } from '../rules/cascade';
import type { Drop } from '../rules/gravity';
import type { Swap } from '../rules/matches';
import type { Tally } from '../rules/objectives';

/** The board at one moment, by `Cell.index`. */
export interface Still {
  readonly pieces: readonly Piece[];
  readonly jelly: readonly number[];
  readonly tally: Tally;
}

/** A swap that the rules refuse is shown too, going there and back. */
export type Shown = Step | ({ readonly kind: 'refusal' } & Swap);

export interface Scene {
  readonly step: Shown;
  readonly before: Still;
  readonly after: Still;
  readonly seconds: number;
  /** The second at which a cell changes, or a blast goes off. */
  readonly timeOf: ReadonlyMap<Cell | Blast, number>;
}

/** In cells per second squared. */
const GRAVITY = 75;
export const BOUNCE_SECONDS = 0.11;
export const POP_SECONDS = 0.17;
export const BLAST_SECONDS_PER_CELL = 0.028;
/** From being struck until a special goes off. */
const FUSE_SECONDS = 0.07;
/** Rays show their targets before these burst. */
export const RAY_SECONDS = 0.36;
export const FLIGHT_SECONDS = 0.55;
const EXPLOSION_SECONDS = 0.9;
const FINALE_PAUSE_SECONDS = 0.8;
const FINALE_SECONDS_PER_GEM = 0.07;
const SECONDS = {
  swap: 0.14,
  refusal: 0.34,
  deliver: 0.35,
  spread: 0.32,
  shuffle: 1.2,
  convey: 0.3,
  burn: 0.16,
  hammer: 0.32,
  moves: 0.3,
};

export function stillOf({ cells }: Board, tally: Tally): Still {
  return {
    pieces: cells.map(({ piece }) => piece),
    jelly: cells.map(({ jelly }) => jelly),
    tally: { ...tally },
  };
}

export function sceneOf(step: Shown, before: Still, after: Still): Scene {
  const scene = { step, before, after, timeOf: new Map() };
  switch (step.kind) {
    case 'burst': {
      const timeOf = timeBurst(step.burst);
      return { ...scene, timeOf, seconds: Math.max(...timeOf.values()) + POP_SECONDS };
    }
    case 'finale': {
      const at = (order: number) => FINALE_PAUSE_SECONDS + order * FINALE_SECONDS_PER_GEM;
      const timeOf = new Map(step.cells.map((cell, order) => [cell, at(order)]));
      return { ...scene, timeOf, seconds: at(step.cells.length) + POP_SECONDS };
    }
    case 'bomb':
      return { ...scene, timeOf: new Map([[step.cell, POP_SECONDS]]), seconds: 3 * POP_SECONDS };
    case 'burn':
      return { ...scene, seconds: hasExploded(after) ? EXPLOSION_SECONDS : SECONDS.burn };
    case 'fall':
      return {
        ...scene,
        seconds: Math.max(-BOUNCE_SECONDS, ...step.drops.map(fallSeconds)) + BOUNCE_SECONDS,
      };
    default:
      return { ...scene, seconds: SECONDS[step.kind] };
  }
}

export function hasExploded({ pieces }: Still): boolean {
  return pieces.some(({ kind, layers }) => kind === 'dynamite' && layers === 0);
}

export function fallSeconds({ to, fromY }: Drop): number {
  return Math.sqrt((2 * (to.y - fromY)) / GRAVITY);
}

export function fallenAfter(seconds: number): number {
  return (GRAVITY * seconds * seconds) / 2;
}

/** Matches burst at once; a blast starts when its gem is struck, and travels. */
function timeBurst({ matches, blasts, struck }: Burst): Map<Cell | Blast, number> {
  const timeOf = new Map<Cell | Blast, number>(
    matches.flatMap(({ cells }) => cells.map((cell) => [cell, 0])),
  );
  for (const blast of blasts) {
    const { origin, shape, cells } = blast;
    const start = (timeOf.get(origin) ?? 0) + FUSE_SECONDS;
    const lead = shape === 'colour' || shape === 'board' ? RAY_SECONDS : 0;
    timeOf.set(blast, start);
    for (const cell of [origin, ...cells]) {
      const way = Math.hypot(cell.x - origin.x, cell.y - origin.y) * BLAST_SECONDS_PER_CELL;
      const delay = shape === 'flight' && cell !== origin ? FLIGHT_SECONDS : lead + way;
      timeOf.set(cell, Math.min(timeOf.get(cell) ?? Number.POSITIVE_INFINITY, start + delay));
    }
  }
  for (const cell of struck.filter((one) => !timeOf.has(one))) {
    timeOf.set(cell, 0);
  }
  return timeOf;
}
