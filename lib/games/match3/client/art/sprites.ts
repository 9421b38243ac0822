import { bake, type Pen } from '@/lib/canvas/surface';
import type { Piece } from '../../rules/board';
import { fill, oval, radial, sparkle } from './brush';
import { type Cut, paintGem, tone } from './gems';
import {
  paintIron,
  paintJelly,
  paintLock,
  paintMoss,
  paintNut,
  paintRelic,
  paintStone,
} from './obstacles';
import { paintBomb, paintDynamite, paintFirefly, paintLineGem, paintPrism } from './specials';

/** A sprite is this many cells across, so that a glow has room. */
export const SPRITE_SPAN = 1.3;

export function paintPiece(pen: Pen, { kind, colour, layers, isLocked }: Piece, cut: Cut): void {
  const painters = {
    empty: () => undefined,
    gem: () => paintGem(pen, colour, cut),
    row: () => paintLineGem(pen, colour, cut, true),
    column: () => paintLineGem(pen, colour, cut, false),
    bomb: () => paintBomb(pen, colour, cut),
    prism: () => paintPrism(pen),
    firefly: () => paintFirefly(pen, colour, cut),
    dynamite: () => paintDynamite(pen, colour, cut, layers),
    relic: () => paintRelic(pen),
    nut: () => paintNut(pen),
    stone: () => paintStone(pen, layers),
    moss: () => paintMoss(pen),
    iron: () => paintIron(pen, layers),
  };
  painters[kind]();
  if (isLocked) {
    paintLock(pen);
  }
}

/** The pictures for one cut at one size, each painted when it is first needed. */
export class Sprites {
  private readonly baked = new Map<string, HTMLCanvasElement>();

  constructor(
    private readonly cut: Cut,
    private readonly cellPixels: number,
  ) {}

  piece(piece: Piece): HTMLCanvasElement {
    const { kind, colour, layers, isLocked } = piece;
    return this.get(`${kind}${colour}/${layers}${isLocked}`, (pen) =>
      paintPiece(pen, piece, this.cut),
    );
  }

  jelly(layers: number): HTMLCanvasElement {
    return this.get(`jelly${layers}`, (pen) => paintJelly(pen, layers));
  }

  glow(colour: number): HTMLCanvasElement {
    return this.get(`glow${colour}`, (pen) =>
      fill(
        pen,
        oval(0, 0, 0.64),
        radial(pen, [0, 0], 0.64, '#fff', tone(colour, 0.4, 0.6), tone(colour, 0, 0)),
      ),
    );
  }

  sparkle(): HTMLCanvasElement {
    return this.get('sparkle', (pen) => sparkle(pen, [0, 0], 0.6));
  }

  private get(key: string, paint: (pen: Pen) => void): HTMLCanvasElement {
    let sprite = this.baked.get(key);
    if (!sprite) {
      const side = Math.ceil(this.cellPixels * SPRITE_SPAN);
      sprite = bake(side, side, (pen) => {
        pen.translate(side / 2, side / 2);
        pen.scale(side / SPRITE_SPAN, side / SPRITE_SPAN);
        paint(pen);
      });
      this.baked.set(key, sprite);
    }
    return sprite;
  }
}
