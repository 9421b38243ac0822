import type { Pen } from '@/lib/canvas/surface';
import { NO_COLOUR, pieceOf } from '../../rules/board';
import { COLOURS, type Colour, type Obstacle, type Special } from '../../rules/objectives';
import { paintChest, paintExtraMoves, paintHammer, paintShuffle } from './boosters';
import { apart } from './brush';
import { type Cut, paintGem } from './gems';
import { paintJelly } from './obstacles';
import { paintPiece } from './sprites';
import { paintTrackBed, paintTrackMarks } from './tracks';

/** What menus and the HUD show a picture of. */
export type Emblem =
  | Colour
  | Obstacle
  | Special
  | 'matches'
  | 'cascade'
  | 'belt'
  | 'portal'
  | 'hammer'
  | 'shuffle'
  | 'extraMoves'
  | 'chest'
  | 'openChest';

/** In cells; a little more than one, for glows. */
const SPAN = 1.12;

export function paintEmblem(pen: Pen, pixels: number, emblem: Emblem, cut: Cut): void {
  const small = (x: number, y: number, scale: number, paint: () => void) =>
    apart(pen, () => {
      pen.transform(scale, 0, 0, scale, x, y);
      paint();
    });
  pen.setTransform(pixels / SPAN, 0, 0, pixels / SPAN, pixels / 2, pixels / 2);

  switch (emblem) {
    case 'jelly':
      paintJelly(pen, 1);
      break;
    case 'matches':
      for (const at of [-0.29, 0, 0.29]) {
        small(at, -at, 0.55, () => paintGem(pen, 2, cut));
      }
      break;
    case 'cascade':
      [0.4, 0.52, 0.66].forEach((scale, step) => {
        small(step % 2 ? 0.2 : -0.16, -0.32 + step * 0.27, scale, () =>
          paintGem(pen, step + 1, cut),
        );
      });
      break;
    case 'belt':
    case 'portal':
      small(0, emblem === 'belt' ? 0 : -0.1, 0.9, () => {
        paintTrackBed(pen, emblem === 'belt' ? '>' : 'A');
        small(0, 0, 0.8, () => paintGem(pen, 1, cut));
        paintTrackMarks(pen, emblem === 'belt' ? '>' : 'A');
      });
      break;
    case 'hammer':
      paintHammer(pen);
      break;
    case 'shuffle':
      paintShuffle(pen);
      break;
    case 'extraMoves':
      paintExtraMoves(pen);
      break;
    case 'chest':
    case 'openChest':
      paintChest(pen, cut, emblem === 'openChest');
      break;
    case 'firefly':
      paintPiece(pen, pieceOf('firefly', 2), cut);
      break;
    case 'dynamite':
      paintPiece(pen, pieceOf('dynamite', 1, 5), cut);
      break;
    case 'combo':
      small(-0.18, 0.18, 0.68, () => paintPiece(pen, pieceOf('bomb', 0), cut));
      small(0.18, -0.2, 0.68, () => paintPiece(pen, pieceOf('row', 1), cut));
      break;
    case 'line':
    case 'bomb':
      paintPiece(pen, pieceOf(emblem === 'line' ? 'row' : 'bomb', 1), cut);
      break;
    case 'lock':
      paintPiece(pen, pieceOf('gem', 1, 1, true), cut);
      break;
    case 'stone':
      paintPiece(pen, pieceOf('stone', NO_COLOUR, 2), cut);
      break;
    case 'prism':
    case 'relic':
    case 'moss':
    case 'nut':
    case 'iron':
      paintPiece(pen, pieceOf(emblem), cut);
      break;
    default:
      paintGem(pen, COLOURS.indexOf(emblem), cut);
  }
}
