import { speckle } from '@/lib/canvas/voxels/colour';
import { Tile } from '../../content/types';
import { indexAt, isDoor, placesOf, tileAt } from '../../rules/tiles';
import type { World } from '../../rules/world';
import { Surface } from '../art/walls/atlas';

const VARIED_WALL_SHARE = 0.2;
/** A secret wall first sinks back, for this share of its opening, and then slides aside. */
const SINKING = 0.35;

const SURFACES: Partial<Record<Tile, Surface>> = {
  [Tile.FEATURE]: Surface.feature,
  [Tile.SECRET]: Surface.secret,
  [Tile.DOOR]: Surface.door,
  [Tile.GOLD_DOOR]: Surface.goldDoor,
  [Tile.SILVER_DOOR]: Surface.silverDoor,
  [Tile.EXIT]: Surface.sealedExit,
  [Tile.GATE]: Surface.gate,
  [Tile.LEVER]: Surface.lever,
  [Tile.WINCH]: Surface.winch,
  [Tile.GONG]: Surface.gong,
};

/** Follows rays through a map. The fields describe the latest hit, so that no ray allocates. */
export class RayCaster {
  /** In multiples of the ray's own length. */
  distance = 0;
  surface = Surface.wall;
  /** Where the texture was hit, from 0 (left) to 1. */
  across = 0;
  /** Whether the surface faces east or west. */
  facesX = false;

  private readonly tiles: Uint8Array;
  private readonly surfaces: Uint8Array;

  constructor(public world: World) {
    const { map } = world;
    const places = placesOf(map);
    this.tiles = Uint8Array.from(places, ({ x, y }) => tileAt(map, x, y));
    this.surfaces = Uint8Array.from(places, ({ x, y }) =>
      surfaceOf(tileAt(map, x, y), speckle(x, y)),
    );
  }

  /** In the atlas, a switch that has been thrown follows the one that has not. */
  showSwitches(): void {
    const { map, state } = this.world;
    map.switches.forEach(({ x, y }, index) => {
      const surface = surfaceOf(tileAt(map, x, y), 0);
      this.surfaces[indexAt(map, x, y)] = surface + Number(state.thrown.includes(index));
    });
  }

  cast(fromX: number, fromY: number, rayX: number, rayY: number): void {
    const { width } = this.world;
    const perX = 1 / Math.max(1e-9, Math.abs(rayX));
    const perY = 1 / Math.max(1e-9, Math.abs(rayY));
    let index = Math.floor(fromY) * width + Math.floor(fromX);
    let nextX = (rayX < 0 ? fromX % 1 : 1 - (fromX % 1)) * perX;
    let nextY = (rayY < 0 ? fromY % 1 : 1 - (fromY % 1)) * perY;
    let tile: Tile = this.tiles[index] ?? Tile.WALL;

    for (;;) {
      const isInFrame = tile !== Tile.FLOOR && tile !== Tile.SECRET;
      const facesX = nextX < nextY;
      let distance = facesX ? nextX : nextY;
      if (facesX) {
        nextX += perX;
        index += rayX < 0 ? -1 : 1;
      } else {
        nextY += perY;
        index += rayY < 0 ? -width : width;
      }
      tile = this.tiles[index] ?? Tile.WALL;
      if (tile === Tile.FLOOR) {
        continue;
      }

      const slides = isDoor(tile);
      let open = 0;
      if (slides) {
        open = this.world.doorAt(index % width, index / width)?.open ?? 0;
        const depth = tile === Tile.SECRET ? 0.5 * Math.min(1, open / SINKING) : 0.5;
        open = tile === Tile.SECRET ? Math.max(0, (open - SINKING) / (1 - SINKING)) : open;
        distance += depth * (facesX ? perX : perY);
      }
      const along = (facesX ? fromY + rayY * distance : fromX + rayX * distance) % 1;
      if (slides && (distance > Math.min(nextX, nextY) || along < open)) {
        continue;
      }
      const isMirrored = !slides && (facesX ? rayX < 0 : rayY > 0);
      this.distance = distance;
      this.facesX = facesX;
      this.across = isMirrored ? 1 - along : along - open;
      this.surface = isInFrame && !slides ? Surface.jamb : (this.surfaces[index] ?? Surface.wall);
      return;
    }
  }
}

function surfaceOf(tile: Tile, chance: number): Surface {
  if (tile === Tile.PICTURE) {
    return chance < 0.5 ? Surface.landscape : Surface.portrait;
  }
  return SURFACES[tile] ?? (chance < VARIED_WALL_SHARE ? Surface.variedWall : Surface.wall);
}
