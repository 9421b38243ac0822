import { bake, type Pen, type SurfaceSize } from '@/lib/canvas/surface';
import { wantsLessMotion } from '@/lib/platform/browser/preferences';
import { type Cell, countObstacle, isSpecial, parseLayout, takesColour } from '../../rules/board';
import { apart, box, fill, stroke } from '../art/brush';
import type { Skin } from '../art/skins';
import { Sprites } from '../art/sprites';
import { paintTrackBed, paintTrackMarks, paintTracks } from '../art/tracks';
import { paintTray } from '../art/tray';
import type { Play } from '../play';
import type { Scene } from '../scenes';
import { drawPiece, type Easel, overGround } from './easel';
import { type Effect, effectsOf, glint } from './effects';
import { drawJelly, drawScene, drawStill, drawSwap } from './pieces';

/** Where the board lies on the canvas, in device pixels. */
export interface Layout {
  readonly left: number;
  readonly top: number;
  readonly cell: number;
  readonly density: number;
}

/** Room for the rim and its shadow on each side, in cells. */
const MARGIN = 0.27;
/** Small boards would otherwise get clumsy gems on a large screen. */
const MIN_CELLS_ACROSS = 6;
const GLINT_EVERY_SECONDS = 1.4;
const SHAKE_SECONDS = 0.3;

/** Draws a play on a canvas of one size in one skin. */
export class Renderer {
  readonly layout: Layout;

  private readonly easel: Easel;
  private readonly tray: HTMLCanvasElement;
  /** The marks of conveyors and portals, which lie over the pieces. */
  private readonly marks: HTMLCanvasElement | undefined;
  private effects: Effect[] = [];
  private isCalm = wantsLessMotion();
  private seconds = 0;
  private nextGlint = 0;
  private shakeUntil = 0;
  /** What the last frame showed if nothing moved in it, so that it need not be drawn again. */
  private resting: unknown;

  constructor(
    pen: Pen,
    private readonly size: SurfaceSize,
    skin: Skin,
    private readonly play: Play,
  ) {
    const { board } = play.game;
    const cellFor = (pixels: number, cells: number) =>
      pixels / (Math.max(cells, MIN_CELLS_ACROSS) + 2 * MARGIN);
    const cell = Math.max(
      1,
      Math.floor(Math.min(cellFor(size.width, board.width), cellFor(size.height, board.height))),
    );
    const left = Math.round((size.width - board.width * cell) / 2);
    const top = Math.round((size.height - board.height * cell) / 2);
    const { layout, tracks } = play.stage.level;
    const hasExits = countObstacle(parseLayout(layout), 'relic') > 0;

    this.layout = { left, top, cell, density: size.density };
    this.easel = { pen, sprites: new Sprites(skin.cut, cell) };
    this.tray = bake(size.width, size.height, (trayPen) => {
      trayPen.setTransform(cell, 0, 0, cell, left, top);
      paintTray(trayPen, board, skin, hasExits);
      trayPen.translate(0.5, 0.5);
      paintTracks(trayPen, board, tracks, paintTrackBed);
    });
    this.marks =
      tracks &&
      bake(size.width, size.height, (marksPen) => {
        marksPen.setTransform(cell, 0, 0, cell, left + cell / 2, top + cell / 2);
        paintTracks(marksPen, board, tracks, paintTrackMarks);
      });
  }

  startScene(scene: Scene): void {
    const { step } = scene;
    this.isCalm = wantsLessMotion();
    this.effects.push(...effectsOf(scene, this.play.game.board, this.isCalm));
    if (step.kind === 'burst' && step.burst.blasts.some(({ reach }) => reach > 0) && !this.isCalm) {
      this.shakeUntil = this.seconds + SHAKE_SECONDS;
    }
  }

  step(seconds: number): void {
    this.seconds += seconds;
    for (const effect of this.effects) {
      effect.age += seconds * this.play.speed;
    }
    this.effects = this.effects.filter((effect) => effect.age < effect.seconds);
    if (this.seconds >= this.nextGlint && this.play.canMove && !this.isCalm) {
      this.nextGlint = this.seconds + GLINT_EVERY_SECONDS;
      const gems = this.play.game.board.cells.filter(
        ({ piece }) => takesColour(piece) || isSpecial(piece),
      );
      const lucky = gems[Math.floor(Math.random() * gems.length)];
      this.effects.push(
        ...gems.filter((cell) => cell === lucky || isSpecial(cell.piece)).map(glint),
      );
    }
  }

  /** `aheadSeconds` is the time since the last step. */
  draw(selected: Cell | undefined, aheadSeconds: number): void {
    const { still, hint, isPaused } = this.play.store.getState();
    const [scene] = this.play.scenes;
    const isMoving = !isPaused && Boolean(scene || hint || selected || this.effects.length > 0);
    const shown = isPaused || still;
    if (!isMoving && this.resting === shown) {
      return;
    }
    this.resting = isMoving ? undefined : shown;

    this.drawTray();
    // A stopped clock must not give time to think.
    if (isPaused && this.play.isTimed) {
      return;
    }
    const { board } = this.play.game;
    const easel = overGround(
      this.easel,
      board,
      ({ index }) => (scene?.before ?? still).jelly[index],
    );
    if (scene) {
      drawScene(easel, board, scene, this.play.sceneSeconds + aheadSeconds);
    } else {
      this.drawWaiting(easel, selected);
    }
    this.drawMarks();
    for (const { age, seconds, draw } of this.effects) {
      if (age >= 0) {
        apart(this.easel.pen, () => draw(this.easel, Math.min(1, (age + aheadSeconds) / seconds)));
      }
    }
  }

  /** Leaves the pen counting in cells. */
  private drawTray(): void {
    const { pen } = this.easel;
    const { left, top, cell } = this.layout;
    const shake = Math.max(0, this.shakeUntil - this.seconds) * cell * 0.3;
    const [x, y] = [shake * Math.sin(this.seconds * 90), shake * Math.cos(this.seconds * 70)];
    pen.resetTransform();
    pen.clearRect(0, 0, this.size.width, this.size.height);
    pen.drawImage(this.tray, Math.round(x), Math.round(y));
    pen.setTransform(cell, 0, 0, cell, left + cell / 2 + x, top + cell / 2 + y);
  }

  private drawMarks(): void {
    const {
      marks,
      easel: { pen },
    } = this;
    if (marks) {
      apart(pen, () => {
        pen.resetTransform();
        pen.drawImage(marks, 0, 0);
      });
    }
  }

  private drawWaiting(easel: Easel, selected: Cell | undefined): void {
    const { board } = this.play.game;
    const { still, hint } = this.play.store.getState();
    const beat = this.isCalm ? 0 : Math.sin(this.seconds * 6);
    drawJelly(easel, board, ({ index }) => still.jelly[index]);

    if (selected) {
      this.frame(selected, selected, '#fff');
      drawStill(easel, board, still, [selected]);
      drawPiece(easel, still.pieces[selected.index], selected.x, selected.y, 1.12 + 0.04 * beat);
    } else if (hint) {
      this.frame(hint.from, hint.to, '#ffe98a');
      drawSwap(easel, board, still, hint, 0.16 * Math.max(0, beat));
    } else {
      drawStill(easel, board, still, []);
    }
  }

  private frame(one: Cell, other: Cell, colour: string): void {
    const [x, y] = [Math.min(one.x, other.x), Math.min(one.y, other.y)];
    const path = box(
      x - 0.48,
      y - 0.48,
      Math.abs(one.x - other.x) + 0.96,
      Math.abs(one.y - other.y) + 0.96,
      0.18,
    );
    fill(this.easel.pen, path, '#fff3');
    stroke(this.easel.pen, path, '#15122b', 0.13);
    stroke(this.easel.pen, path, colour, 0.06);
  }
}
