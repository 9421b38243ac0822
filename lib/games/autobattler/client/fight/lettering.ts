import { bake, type Pen } from '@/lib/canvas/surface';
import { INK } from '../art/palette';

const FONT_PIXELS = 56;
const FONT = `${FONT_PIXELS}px "Jersey 10", sans-serif`;
/** Room for the outline, in pixels. */
const MARGIN = 7;
/** Below the middle of a line, as a share of the font's size. */
const BASELINE = 0.25;

/** Writes by copying baked pictures, as setting text on every frame takes most of a frame's budget. */
export class Lettering {
  private readonly pictures = new Map<string, HTMLCanvasElement>();

  constructor(private readonly pen: Pen) {}

  /** Centred on the point. A text with digits is put together from letters, since few come twice. */
  write(text: string, colour: string, x: number, y: number, size: number): void {
    const pieces = (/\d/.test(text) ? [...text] : [text]).map((piece) =>
      this.pictureOf(piece, colour),
    );
    const scale = size / FONT_PIXELS;
    const advance = ({ width }: HTMLCanvasElement) => (width - 2 * MARGIN + 1) * scale;
    let left = x - MARGIN * scale - pieces.reduce((sum, piece) => sum + advance(piece), 0) / 2;
    for (const piece of pieces) {
      this.pen.drawImage(piece, left, y - size / 2, piece.width * scale, size);
      left += advance(piece);
    }
  }

  private pictureOf(text: string, colour: string): HTMLCanvasElement {
    const key = `${colour} ${text}`;
    const picture = this.pictures.get(key) ?? this.bake(text, colour);
    this.pictures.set(key, picture);
    return picture;
  }

  private bake(text: string, colour: string): HTMLCanvasElement {
    this.pen.font = FONT;
    return bake(this.pen.measureText(text).width + 2 * MARGIN, FONT_PIXELS, (pen) => {
      const baseline = FONT_PIXELS * (0.5 + BASELINE);
      Object.assign(pen, {
        font: FONT,
        lineJoin: 'round',
        lineWidth: 9,
        strokeStyle: INK,
        fillStyle: colour,
      });
      if (colour !== INK) {
        pen.strokeText(text, MARGIN, baseline);
      }
      pen.fillText(text, MARGIN, baseline);
    });
  }
}
