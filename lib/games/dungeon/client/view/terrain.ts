import { bake, type Pen, penFor } from '@/lib/canvas/surface';
import { createRandom, type Random } from '@/lib/engine/random';
import { type Level, PITCH_X, tileAt, WALL_X } from '../../rules/floor/level';
import type { Point } from '../../rules/state';
import { INK } from '../art/palette';
import { dot, type Sprite, TILE } from '../art/sprite';
import { FACE_HEIGHT, LOOKS, tilesOf } from '../art/tiles';

/** How far a wall's top rises over the tile behind it, in pixels. */
const OVERHANG = 5;
/** The columns of a room whose back wall carries a torch. */
const TORCH_COLUMNS = [2, 10];
const SHADE = '#0c08204d';

/** A floor's ground and walls, painted once. */
export class Terrain {
  readonly ground: Sprite;
  /** The walls' tops, which hide the feet of whoever stands behind them. */
  readonly tops: Sprite;
  torches: Point[] = [];
  private isSecretShown = false;
  private readonly random: Random = createRandom(0, 'terrain');

  constructor(readonly level: Level) {
    const size = [level.width * TILE, level.height * TILE] as const;
    this.ground = bake(...size, (pen) => this.eachTile(pen, (x, y) => this.paintGround(pen, x, y)));
    this.tops = bake(...size, (pen) => this.eachTile(pen, (x, y) => this.paintTop(pen, x, y)));
  }

  /** Paints the secret room over the rock that hid it, once its wall has broken. */
  showSecret(isOpen: boolean): void {
    const cells = this.level.secret?.cells;
    if (!isOpen || !cells || this.isSecretShown) {
      return;
    }
    this.isSecretShown = true;
    const [columns, rows] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
    const area = {
      left: Math.min(...columns) - 1,
      top: Math.min(...rows) - 1,
      right: Math.max(...columns) + 2,
      bottom: Math.max(...rows) + 2,
    };
    const { left, top, right, bottom } = area;
    const [ground, tops] = [penFor(this.ground), penFor(this.tops)];
    this.torches = this.torches.filter(
      ({ x, y }) => x < left || x > right || y < top || y > bottom,
    );
    tops.clearRect(
      left * TILE,
      top * TILE - OVERHANG,
      (right - left) * TILE,
      (bottom - top) * TILE,
    );
    this.eachTile(ground, (x, y) => this.paintGround(ground, x, y), area);
    this.eachTile(tops, (x, y) => this.paintTop(tops, x, y), area);
  }

  private eachTile(
    pen: Pen,
    paint: (x: number, y: number) => void,
    { left, top, right, bottom } = {
      left: 0,
      top: 0,
      right: this.level.width,
      bottom: this.level.height,
    },
  ): void {
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        pen.setTransform(1, 0, 0, 1, x * TILE, y * TILE);
        paint(x, y);
      }
    }
    pen.resetTransform();
  }

  private isWall(x: number, y: number): boolean {
    return tileAt(this.level, x, y) === '#';
  }

  private paintGround(pen: Pen, x: number, y: number): void {
    const { level, random } = this;
    const tiles = tilesOf(level.theme);
    const look = LOOKS[level.theme];
    const tile = tileAt(level, x, y);

    if (tile === '#') {
      if (!this.isWall(x, y + 1)) {
        pen.drawImage(random.pick(tiles.face), 0, TILE - FACE_HEIGHT);
        if (TORCH_COLUMNS.includes((x - WALL_X) % PITCH_X)) {
          this.torches.push({ x: x + 0.5, y: y + 0.6 });
        }
      }
      return;
    }
    if (tile === '~') {
      pen.drawImage(random.pick(tiles.pool), 0, 0);
      this.paintEdges(pen, x, y, '~', look.pool[0], 5);
      this.paintEdges(pen, x, y, '~', look.floor[0], 2);
    } else if (tile === ',') {
      pen.drawImage(random.pick(tiles.decor), 0, 0);
      this.paintEdges(pen, x, y, ',f', look.accent[3], 1);
    } else {
      pen.drawImage(
        random.pick(tile === 'f' && tileAt(level, x - 1, y) === ',' ? tiles.decor : tiles.floor),
        0,
        0,
      );
    }
    if (this.isWall(x, y - 1)) {
      dot(pen, SHADE, 0, 0, TILE, 5);
      dot(pen, SHADE, 0, 0, TILE, 2);
    }
    if (this.isWall(x - 1, y)) {
      dot(pen, SHADE, 0, 0, 3, TILE);
    }
  }

  /** A line along each side where the neighbour is of another kind; the far one is `depth` thick. */
  private paintEdges(
    pen: Pen,
    x: number,
    y: number,
    kinds: string,
    colour: string,
    depth: number,
  ): void {
    const sides = [
      [0, -1, 0, 0, TILE, depth],
      [0, 1, 0, TILE - 1, TILE, 1],
      [-1, 0, 0, 0, 1, TILE],
      [1, 0, TILE - 1, 0, 1, TILE],
    ] as const;
    for (const [byX, byY, left, top, width, height] of sides) {
      if (!kinds.includes(tileAt(this.level, x + byX, y + byY))) {
        dot(pen, colour, left, top, width, height);
      }
    }
  }

  private paintTop(pen: Pen, x: number, y: number): void {
    if (!this.isWall(x, y)) {
      return;
    }
    const { wall } = LOOKS[this.level.theme];
    const hasFace = (column: number) => this.isWall(column, y) && !this.isWall(column, y + 1);
    const height = hasFace(x) ? OVERHANG + TILE - FACE_HEIGHT : TILE;
    pen.translate(0, -OVERHANG);
    pen.drawImage(
      this.random.pick(tilesOf(this.level.theme).rock),
      0,
      0,
      TILE,
      height,
      0,
      0,
      TILE,
      height,
    );

    // A coping of lighter stone runs along every edge that borders on a room.
    const coping = (left: number, top: number, width: number, length: number) => {
      dot(pen, wall[2], left, top, width, length);
      dot(pen, wall[3], left, top, width, 1);
      dot(pen, wall[1], left + width - 1, top, 1, length);
    };
    for (const [column, left, edge] of [
      [x - 1, 0, -1],
      [x + 1, TILE - 4, TILE],
    ] as const) {
      if (!this.isWall(column, y)) {
        for (let top = 0; top < height; top += 8) {
          coping(left, top, 4, Math.min(8, height - top));
        }
        dot(pen, INK.k, edge, 0, 1, hasFace(x) ? OVERHANG + TILE : TILE);
      } else if (hasFace(column) && !hasFace(x)) {
        coping(left, OVERHANG - 2, 4, TILE - OVERHANG + 2);
      }
    }
    for (const top of [
      ...(this.isWall(x, y - 1) ? [] : [0]),
      ...(hasFace(x) ? [height - 4] : []),
    ]) {
      coping(0, top, 8, 4);
      coping(8, top, 8, 4);
    }
    if (!this.isWall(x, y - 1)) {
      dot(pen, INK.k, 0, -1, TILE);
    }
  }
}
