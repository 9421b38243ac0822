import { playSound } from '@/lib/canvas/audio';
import { type Binding, GamepadButton, Input } from '@/lib/canvas/input';
import { runLoop } from '@/lib/canvas/loop';
import { trackPointer } from '@/lib/canvas/pointer';
import { keepSharp, penFor } from '@/lib/canvas/surface';
import { clamp, range } from '@/lib/engine/math';
import { wantsLessMotion } from '@/lib/platform/browser/preferences';
import { type Board, isOver, landingRow, type Tag, turnOf, winnerOf } from '../../rules/board';
import { sounds } from '../sounds';
import { type Art, bakeArt } from './art';
import { columnAt, type Layout, layOut } from './layout';
import { drawScene } from './renderer';
import { Scene } from './scene';

/** Fine enough that a falling disc needs no interpolation between steps. */
const STEPS_PER_SECOND = 240;
/** A click this soon after a pointer's release is that release's echo. */
const CLICK_ECHO_MS = 400;

const BINDINGS: Record<string, Binding> = {
  left: { keys: ['ArrowLeft', 'KeyA'], buttons: [GamepadButton.left] },
  right: { keys: ['ArrowRight', 'KeyD'], buttons: [GamepadButton.right] },
  first: { keys: ['Home'] },
  last: { keys: ['End'] },
  drop: {
    keys: ['ArrowDown', 'KeyS', 'Enter', 'Space'],
    buttons: [GamepadButton.south, GamepadButton.down],
  },
  // Actions named by a number drop into that column.
  ...Object.fromEntries(
    range(9).map((column) => [column, { keys: [`Digit${column + 1}`, `Numpad${column + 1}`] }]),
  ),
};

const STEP_KEYS = ['ArrowLeft', 'ArrowRight', 'Home', 'End'];

const BINDINGS_WITHOUT_STEP_KEYS = Object.fromEntries(
  Object.entries(BINDINGS).map(([action, binding]) => [
    action,
    { ...binding, keys: binding.keys.filter((key) => !STEP_KEYS.includes(key)) },
  ]),
);

export interface BoardProps {
  readonly board: Board;
  /** Whether the person at this screen may move now. */
  readonly canPlay: boolean;
  /** Whose side the person at this screen is on; null for a watcher, or two at one screen. */
  readonly viewer: Tag | null;
  /** The page steps through a game with ← →, Home and End, so they do not aim. */
  readonly leavesStepKeys?: boolean;
  onDrop(column: number): void;
}

export interface BoardHost {
  /** Covers the canvas, and holds one button per column. */
  readonly area: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  onLayout(layout: Layout): void;
  /** The keyboard has moved to a column. */
  onSelect(column: number): void;
  /** Whether the latest press is the second half of a double tap. */
  isSecondTap(): boolean;
}

/** Joins canvas, pointer, keys and sound for one size of board. The rules are the owner's affair. */
export class BoardView {
  private readonly scene: Scene;
  private picture: { readonly layout: Layout; readonly art: Art } | undefined;
  private column: number;
  private isAimed = false;
  private isStale = true;
  private releasedAtMs = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly host: BoardHost,
    private props: BoardProps,
    signal: AbortSignal,
  ) {
    const { size } = props.board;
    this.column = Math.floor(size.x / 2);
    this.scene = new Scene(props.board, {
      onImpact: (force) => playSound(sounds.impact, force),
      onLanded: (board) => this.playEnding(board),
      wantsLessMotion,
    });
    this.update(props);

    keepSharp(
      host.canvas,
      ({ width, height, density }) => {
        const layout = layOut(size, width, height, density);
        const art =
          layout.cell === this.picture?.layout.cell ? this.picture.art : bakeArt(size, layout.cell);
        this.picture = { layout, art };
        host.onLayout(layout);
        // At once, because resizing has wiped the canvas.
        this.draw();
      },
      signal,
    );
    this.listen(signal);
  }

  update(props: BoardProps): void {
    this.props = props;
    this.scene.show(props.board);
    this.placeHover();
  }

  /** Null takes the aim away, and leaves the disc where it is. */
  aim(column: number | null): void {
    if (column !== null && column !== this.column && this.props.canPlay) {
      playSound(sounds.aim);
    }
    this.column = column ?? this.column;
    this.isAimed = column !== null;
    this.placeHover();
  }

  /** A column's button was activated, by a key or a screen reader if not by the pointer. */
  click(column: number): void {
    if (!this.wasJustReleased()) {
      this.drop(column);
    }
  }

  private wasJustReleased(): boolean {
    return performance.now() - this.releasedAtMs <= CLICK_ECHO_MS;
  }

  private listen(signal: AbortSignal): void {
    const columnUnder = (point: { x: number; y: number } | null) =>
      point && this.picture ? columnAt(this.props.board.size, this.picture.layout, point) : null;
    let isStray = false;

    trackPointer(
      this.host.area,
      {
        // A double tap that began on a button or a dialog was not meant for the board beneath.
        onPress: () => {
          isStray = this.host.isSecondTap() && !this.wasJustReleased();
        },
        onAim: (point) => this.aim(columnUnder(point)),
        onRelease: (point) => {
          this.releasedAtMs = performance.now();
          const column = columnUnder(point);
          if (column !== null && !isStray) {
            this.drop(column);
          }
        },
      },
      signal,
    );

    const bindings = this.props.leavesStepKeys ? BINDINGS_WITHOUT_STEP_KEYS : BINDINGS;
    const input = new Input(bindings, (action, isRepeat) => this.press(action, isRepeat), signal);
    runLoop(
      {
        stepsPerSecond: STEPS_PER_SECOND,
        step: (seconds) => {
          if (!this.scene.isAtRest) {
            this.scene.step(seconds);
            this.isStale = true;
          }
        },
        draw: () => {
          input.pollGamepads();
          if (this.isStale) {
            this.draw();
          }
        },
      },
      signal,
    );
  }

  private press(action: string, isRepeat: boolean): void {
    const lastColumn = this.props.board.size.x - 1;
    const moveTo = { left: this.column - 1, right: this.column + 1, first: 0, last: lastColumn }[
      action
    ];
    const column =
      moveTo === undefined
        ? Number(action === 'drop' ? this.column : action)
        : clamp(moveTo, 0, lastColumn);
    if (column > lastColumn || isOver(this.props.board)) {
      return;
    }
    this.aim(column);
    this.host.onSelect(column);
    if (moveTo === undefined && !isRepeat) {
      this.drop(column);
    }
  }

  private drop(column: number): void {
    const { board, canPlay, onDrop } = this.props;
    if (!canPlay) {
      return;
    }
    const isFull = landingRow(board, column) < 0;
    playSound(isFull ? sounds.refused : sounds.release);
    if (isFull) {
      this.scene.shake();
    }
    onDrop(column);
  }

  private placeHover(): void {
    const { board, canPlay } = this.props;
    this.scene.hover = canPlay
      ? { tag: turnOf(board), column: this.column, isAimed: this.isAimed }
      : null;
    this.isStale = true;
  }

  private playEnding(board: Board): void {
    const winner = winnerOf(board);
    if (winner) {
      playSound((this.props.viewer ?? winner) === winner ? sounds.won : sounds.lost);
    } else if (isOver(board)) {
      playSound(sounds.drawn);
    }
  }

  private draw(): void {
    if (this.picture) {
      drawScene(penFor(this.host.canvas), this.scene, this.picture.art, this.picture.layout);
      this.isStale = false;
    }
  }
}
