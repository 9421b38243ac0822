import type { Pen } from '@/lib/canvas/surface';
import type { Difficulty } from '../../content/difficulties';
import type { Position } from '../../coop/dive';
import { PITCH_X, PITCH_Y, roomAt, roomMiddle } from '../../rules/floor/level';
import { enterFloor, newHero, newProfile, startRun } from '../../rules/run';
import type { World } from '../../rules/world';
import { portraitOf } from '../art/heroes';
import { propSprite } from '../art/props';
import { stamp, stand, TILE } from '../art/sprite';
import { paintMap } from './map';
import { Terrain } from './terrain';

/** In pixels: one room with its walls. */
export const TEAM_VIEW = { width: PITCH_X * TILE, height: PITCH_Y * TILE };

/** One floor as a party's watchers see it. They are told where the heroes are, and no more. */
export class TeamView {
  readonly world: World;
  private readonly terrain: Terrain;

  constructor(seed: number, difficulty: Difficulty, depth: number) {
    this.world = startRun(seed, difficulty, [newProfile()]);
    enterFloor(this.world, depth);
    this.terrain = new Terrain(this.world.level);
  }

  paintRoom(pen: Pen, position: Position | null): void {
    const { side, start } = this.world.level;
    const heroes = position?.heroes ?? [];
    const middle = roomMiddle(side, roomAt(side, heroes[0] ?? start));
    const { width, height } = TEAM_VIEW;
    pen.clearRect(0, 0, width, height);
    pen.translate(
      Math.round(width / 2 - middle.x * TILE),
      Math.round(height / 2 - middle.y * TILE),
    );
    pen.drawImage(this.terrain.ground, 0, 0);
    this.paintProps(pen);
    heroes.forEach(({ x, y }, index) => {
      const sprite = portraitOf('ranger', index);
      // A little apart, so that two on one tile both show.
      const left = (x + index / 3) * TILE - sprite.width / 2;
      pen.drawImage(sprite, Math.round(left), Math.round((y + 0.25) * TILE - sprite.height));
    });
    pen.drawImage(this.terrain.tops, 0, 0);
    pen.resetTransform();
  }

  /** Only what stays as it is, whatever the team does. */
  private paintProps(pen: Pen): void {
    const { tiles, width, theme, trapdoor } = this.world.level;
    stamp(pen, propSprite('lockedTrapdoor'), trapdoor.x * TILE, trapdoor.y * TILE);
    tiles.forEach((tile, index) => {
      if (tile === 'o' || tile === 'f') {
        const [x, y] = [(index % width) + 0.5, Math.floor(index / width) + 1];
        stand(pen, propSprite(tile === 'o' ? theme : 'brazier'), x * TILE, y * TILE);
      }
    });
  }

  paintMap(pen: Pen, { heroes, visitedRooms }: Position): void {
    const { run, level } = this.world;
    const spots = heroes.length > 0 ? heroes : [level.start];
    const floor = { ...run.floor, visitedRooms: [...visitedRooms], chests: [], drops: [] };
    const placed = spots.map(({ x, y }) => ({ ...newHero(newProfile()), x, y }));
    paintMap(pen, { ...this.world, run: { ...run, floor, heroes: placed } }, 0);
  }
}
