import type { Floor } from '../state';
import type { Level } from './level';
import { BLOCKING } from './masonry';

/** Brings the gates and the secret room's wall in line with what has happened on the floor. */
export function setBarriers(level: Level, floor: Pick<Floor, 'siege' | 'isSecretOpen'>): void {
  const { tiles, width, ground, air, secret, arenas } = level;
  const lay = (x: number, y: number, tile: string) => {
    ground.setFree(x, y, !BLOCKING.ground.includes(tile));
    air.setFree(x, y, !BLOCKING.air.includes(tile));
  };
  for (const { x, y, tile } of secret?.cells ?? []) {
    const shown = floor.isSecretOpen ? tile : '#';
    tiles[y * width + x] = shown;
    lay(x, y, shown);
  }
  for (const { room, gates } of arenas) {
    for (const { x, y } of gates) {
      lay(x, y, floor.siege?.room === room ? '#' : (tiles[y * width + x] ?? '#'));
    }
  }
}
