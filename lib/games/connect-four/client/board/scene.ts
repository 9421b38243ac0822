import { Particles } from '@/lib/canvas/particles';
import { range } from '@/lib/engine/math';
import { createRandom } from '@/lib/engine/random';
import { type Board, type Tag, tagAtPly, winnerOf } from '../../rules/board';
import { HOVER_ROW } from './layout';
import { BOARD_COLOURS, DISC_COLOURS } from './palette';

// Lengths are in cells, and speeds per second.
const GRAVITY = 85;
const THROW_SPEED = 5;
/** The share of its speed that a disc keeps in a bounce, and the speed below which it rests. */
const BOUNCE = 0.27;
const REST_SPEED = 2.2;
const TAKE_BACK_SPEED = 16;
/** More new discs than this are a game being loaded, and appear without falling. */
const MAX_FALLING = 2;
/** How long the winning line plays before the picture comes to rest. */
export const CELEBRATION_SECONDS = 4;
const SHAKE_SECONDS = 0.3;

export interface Disc {
  readonly tag: Tag;
  readonly column: number;
  readonly row: number;
  y: number;
  speed: number;
  motion: 'falling' | 'resting' | 'takenBack' | 'pouredOut';
}

export interface SceneListener {
  /** `force` is from 0 to 1. */
  onImpact(force: number): void;
  /** The last disc of a move has hit the bottom for the first time. */
  onLanded(board: Board): void;
  wantsLessMotion(): boolean;
}

/** What moves on the board. It follows the positions that it is shown, and decides nothing. */
export class Scene {
  /** By ply. */
  discs: Disc[];
  leaving: Disc[] = [];
  readonly confetti = new Particles(7, 0.8);
  /** The disc above the board: where it is wanted, and where it has glided to. */
  hover: { readonly tag: Tag; readonly column: number; readonly isAimed: boolean } | null = null;
  hoverX = 0;
  shakeSeconds = 0;
  /** Since the last disc landed; null while it is on its way. */
  settledSeconds: number | null = CELEBRATION_SECONDS;

  private readonly random = createRandom(Date.now(), 'confetti');

  constructor(
    public board: Board,
    private readonly listener: SceneListener,
  ) {
    this.discs = restingDiscs(board);
    this.hoverX = Math.floor(board.size.x / 2);
  }

  get isAtRest(): boolean {
    const isCelebrating =
      this.board.winningSpots.length > 0 && (this.settledSeconds ?? 0) < CELEBRATION_SECONDS;
    return (
      this.discs.every(({ motion }) => motion === 'resting') &&
      this.leaving.length === 0 &&
      this.confetti.isEmpty &&
      this.shakeSeconds === 0 &&
      this.hoverX === (this.hover?.column ?? this.hoverX) &&
      !isCelebrating
    );
  }

  show(board: Board): void {
    const firstChange = this.board.moves.findIndex((column, ply) => board.moves[ply] !== column);
    const kept = firstChange < 0 ? this.discs.length : firstChange;
    const removed = this.discs.slice(kept);
    const added = restingDiscs(board).slice(kept);
    this.board = board;
    this.discs = [...this.discs.slice(0, kept), ...added];
    if (removed.length + added.length === 0) {
      return;
    }

    const isCalm = this.listener.wantsLessMotion();
    const motion = board.moves.length === 0 && removed.length > 1 ? 'pouredOut' : 'takenBack';
    this.leaving = isCalm
      ? []
      : removed.map((disc) => ({ ...disc, motion, speed: -this.random.between(0, 4) }));
    this.settledSeconds = CELEBRATION_SECONDS;

    if (added.length > MAX_FALLING || (isCalm && added.length > 0)) {
      this.listener.onImpact(0.6);
      this.listener.onLanded(board);
    } else if (added.length > 0) {
      this.settledSeconds = null;
      for (const [index, disc] of added.entries()) {
        Object.assign(disc, { y: HOVER_ROW - 2 * index, speed: THROW_SPEED, motion: 'falling' });
      }
    }
  }

  /** The hovering disc says no. */
  shake(): void {
    this.shakeSeconds = this.listener.wantsLessMotion() ? 0 : SHAKE_SECONDS;
  }

  step(seconds: number): void {
    for (const disc of this.discs.filter(({ motion }) => motion === 'falling')) {
      this.fall(disc, seconds);
    }
    for (const disc of this.leaving) {
      disc.speed =
        disc.motion === 'takenBack' ? -TAKE_BACK_SPEED : disc.speed + GRAVITY * 0.6 * seconds;
      disc.y += disc.speed * seconds;
    }
    this.leaving = this.leaving.filter(({ y }) => y > HOVER_ROW && y < this.board.size.y + 1);

    const gap = (this.hover?.column ?? this.hoverX) - this.hoverX;
    const isThere = Math.abs(gap) < 0.01 || this.listener.wantsLessMotion();
    this.hoverX = isThere ? (this.hover?.column ?? this.hoverX) : this.hoverX + gap * 32 * seconds;

    this.shakeSeconds = Math.max(0, this.shakeSeconds - seconds);
    this.confetti.step(seconds);
    if (this.settledSeconds !== null) {
      this.settledSeconds = Math.min(CELEBRATION_SECONDS, this.settledSeconds + seconds);
    }
  }

  private fall(disc: Disc, seconds: number): void {
    disc.speed += GRAVITY * seconds;
    disc.y += disc.speed * seconds;
    if (disc.y < disc.row) {
      return;
    }

    this.listener.onImpact(Math.min(1, disc.speed / 30));
    disc.y = disc.row;
    disc.speed *= -BOUNCE;
    if (-disc.speed < REST_SPEED) {
      disc.motion = 'resting';
    }
    if (disc === this.discs.at(-1) && this.settledSeconds === null) {
      this.settledSeconds = 0;
      this.throwConfetti();
      this.listener.onLanded(this.board);
    }
  }

  private throwConfetti(): void {
    const { random, board } = this;
    const { light, base } = DISC_COLOURS[winnerOf(board) ?? 1];
    for (const { column, row } of board.winningSpots.flatMap((spot) => range(24).map(() => spot))) {
      this.confetti.add({
        x: column + 0.5,
        y: row + 0.5,
        speedX: random.between(-6, 6),
        speedY: random.between(-11, -1),
        secondsLeft: random.between(1.1, 2.2),
        size: random.between(0.08, 0.17),
        colour: random.pick([light, base, BOARD_COLOURS.glow, BOARD_COLOURS.highlight]),
        spin: random.between(-9, 9),
      });
    }
  }
}

function restingDiscs({ size, moves }: Board): Disc[] {
  const heights = new Map<number, number>();
  return moves.map((column, ply) => {
    const height = (heights.get(column) ?? 0) + 1;
    heights.set(column, height);
    const row = size.y - height;
    return { tag: tagAtPly(ply), column, row, y: row, speed: 0, motion: 'resting' };
  });
}
