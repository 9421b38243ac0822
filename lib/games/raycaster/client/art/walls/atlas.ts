import { type Colour, PALETTE, shaded, toPixel } from '@/lib/canvas/voxels/colour';
import type { ThemeName } from '../../../content/campaign';
import { cracked, door, exit, jamb, landscape, portrait, withHandle, withLock } from './fittings';
import { Panel, SIZE } from './panel';
import { gate, gong, lever, winch } from './switches';
import { THEME_ART, type Theme } from './themes';

/** The place of each texture in an atlas. The two floors come first: the light map names them by one bit. */
export enum Surface {
  roomFloor,
  corridorFloor,
  ceiling,
  wall,
  variedWall,
  feature,
  landscape,
  portrait,
  secret,
  door,
  goldDoor,
  silverDoor,
  jamb,
  gate,
  /** From here on they glow, so that they are found in the dark. */
  lever,
  thrownLever,
  winch,
  thrownWinch,
  gong,
  struckGong,
  sealedExit,
  openExit,
}

/** Each texture is followed by its halvings, which keep distant surfaces from flickering. */
export const MIP_LEVELS = 6;
export const TEXTURE_STRIDE_BITS = 15;

export function texelsAt(surface: Surface, mip: number): number {
  // The sum of all larger levels, each a quarter of the one before.
  return (surface << TEXTURE_STRIDE_BITS) + (4 * (SIZE ** 2 - (SIZE >> mip) ** 2)) / 3;
}

/** Right under a lamp, a surface is brighter than its paint. */
const EXPOSURE = 1.3;

const SURFACE_COUNT = Surface.openExit + 1;

const atlases = new Map<ThemeName, Atlas>();

export function getAtlas(name: ThemeName): Atlas {
  const atlas = atlases.get(name) ?? new Atlas(THEME_ART[name]);
  atlases.set(name, atlas);
  return atlas;
}

/** All of a theme's surfaces in one array, as they look right under one of its lamps. */
export class Atlas {
  readonly texels = new Int32Array(SURFACE_COUNT << TEXTURE_STRIDE_BITS);

  private readonly isPainted = new Uint8Array(SURFACE_COUNT);
  private readonly painters: Record<Surface, () => Panel>;

  /** Floors and ceiling are painted at once, and each kind of wall when it first comes in sight. */
  constructor(private readonly theme: Theme) {
    this.painters = paintersOf(theme);
    this.provide(Surface.roomFloor);
    this.provide(Surface.corridorFloor);
    this.provide(Surface.ceiling);
  }

  provide(surface: Surface): void {
    if (this.isPainted[surface] === 0) {
      this.isPainted[surface] = 1;
      this.paint(surface);
    }
  }

  private paint(surface: Surface): void {
    const { texels, theme } = this;
    const panel = this.painters[surface]();
    for (let y = 0; y < SIZE; y++) {
      // Walls darken where they meet floor and ceiling.
      const corner = surface >= Surface.wall ? Math.min(1, 0.6 + Math.min(y, SIZE - y) / 45) : 1;
      lightRow(texels.subarray(texelsAt(surface, 0) + y * SIZE), panel, y, theme.lamp, corner);
    }
    for (let mip = 1; mip < MIP_LEVELS; mip++) {
      halve(texels, texelsAt(surface, mip - 1), texelsAt(surface, mip), SIZE >> mip);
    }
  }
}

function paintersOf(theme: Theme): Record<Surface, () => Panel> {
  const wall = theme.wall();
  function wallWith(decorate: (panel: Panel) => void): Panel {
    const panel = new Panel(wall);
    decorate(panel);
    return panel;
  }
  return {
    [Surface.roomFloor]: theme.roomFloor,
    [Surface.corridorFloor]: theme.corridorFloor,
    [Surface.ceiling]: theme.ceiling,
    [Surface.wall]: () => wall,
    [Surface.variedWall]: () => wallWith(theme.vary),
    [Surface.feature]: () => wallWith(theme.feature),
    [Surface.landscape]: () => landscape(wall, shaded(theme.fog, 4.5)),
    [Surface.portrait]: () => portrait(wall, shaded(theme.fog, 3.5)),
    [Surface.secret]: () => cracked(wall),
    [Surface.door]: () => withHandle(door(theme.doorLeaf(), PALETTE.iron)),
    [Surface.goldDoor]: () => withLock(door(theme.doorLeaf(), PALETTE.gold), PALETTE.gold, 'ring'),
    [Surface.silverDoor]: () => withLock(door(theme.doorLeaf(), 0xc8dcf0), 0xc8dcf0, 'diamond'),
    [Surface.jamb]: jamb,
    [Surface.gate]: gate,
    [Surface.lever]: () => wallWith((panel) => lever(panel, false)),
    [Surface.thrownLever]: () => wallWith((panel) => lever(panel, true)),
    [Surface.winch]: () => wallWith((panel) => winch(panel, false)),
    [Surface.thrownWinch]: () => wallWith((panel) => winch(panel, true)),
    [Surface.gong]: () => wallWith((panel) => gong(panel, false)),
    [Surface.struckGong]: () => wallWith((panel) => gong(panel, true)),
    [Surface.sealedExit]: () => exit(wall, false),
    [Surface.openExit]: () => exit(wall, true),
  };
}

function lightRow(row: Int32Array, panel: Panel, y: number, lamp: Colour, factor: number): void {
  for (let x = 0; x < SIZE; x++) {
    row[x] = toPixel(underLamp(shaded(panel.litAt(x, y), EXPOSURE), lamp, factor));
  }
}

function underLamp(colour: Colour, lamp: Colour, factor: number): Colour {
  const red = (((colour >> 16) * (lamp >> 16)) / 255) * factor;
  const green = ((((colour >> 8) & 255) * ((lamp >> 8) & 255)) / 255) * factor;
  return (red << 16) | (green << 8) | ((((colour & 255) * (lamp & 255)) / 255) * factor);
}

function halve(atlas: Int32Array, from: number, to: number, size: number): void {
  const quarter = (index: number) => ((atlas[index] ?? 0) >> 2) & 0x3f3f3f;
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const upper = from + y * 4 * size + 2 * x;
      const lower = upper + 2 * size;
      atlas[to + y * size + x] =
        quarter(upper) + quarter(upper + 1) + quarter(lower) + quarter(lower + 1) + 0x010101;
    }
  }
}
