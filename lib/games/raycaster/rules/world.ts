import { atan2, TURN } from '@/lib/engine/angles';
import { freeShare, type Grid } from '@/lib/engine/grid';
import { abs, hypot } from '@/lib/engine/math';
import { createRandom, type Random, resumeRandom } from '@/lib/engine/random';
import { ENEMIES } from '../content/enemies';
import { PROPS } from '../content/props';
import { type Difficulty, type EnemyType, type GameMap, type Place, Tile } from '../content/types';
import { copyKit } from './kit';
import {
  type Barrel,
  type Door,
  type Enemy,
  type GameEvent,
  isPresent,
  type Kit,
  type LevelState,
} from './state';
import { isDoor, isFloor, placesOf, startOf, tileAt } from './tiles';

/** From this share on, a door lets bodies, shots and glances through. */
const OPEN_ENOUGH = 0.75;

/** In tiles from the middle of a tile: no prop farther off can touch a body on it. */
const NEARBY = 2;

export const BARREL_RADIUS = 0.26;

/** In tiles. An enemy that starts this near the player, and in their sight, has its back to them. */
const START_SIGHT = 12;

type Obstacle = Place & { readonly radius: number };

export interface Entry {
  readonly level: number;
  readonly variant: number;
  readonly difficulty: Difficulty;
  readonly entryKit: Kit;
  /** Of a timed run. In the campaign a map always begins the same way. */
  readonly seed?: number;
}

export function newEnemy(type: EnemyType, { x, y }: Place, master: number | null = null): Enemy {
  const { health } = ENEMIES[type];
  const calm = { seconds: 0, rest: 0, phase: 0, attack: 0, pushX: 0, pushY: 0, foe: null };
  return { type, x, y, direction: 0, health, activity: 'idle', ...calm, master };
}

export function beginLevel(map: GameMap, entry: Entry): LevelState {
  const { level, variant, difficulty, entryKit, seed = level } = entry;
  const random = createRandom(seed, `variant ${variant}`);
  const places = placesOf(map);
  const direction = map.playerStartDirection;
  const start = startOf(map);
  const walls = { ...map, blocks: (x: number, y: number) => !isFloor(map, x, y) };
  function facingOf({ x, y }: Place): number {
    const [drawn, awayX, awayY] = [(random.int(0, 7) * TURN) / 8, x - start.x, y - start.y];
    const isSeen =
      hypot(awayX, awayY) < START_SIGHT && freeShare(walls, start.x, start.y, x, y) === 1;
    return isSeen ? atan2(awayY, awayX) : drawn;
  }
  return {
    level,
    variant,
    difficulty,
    entryKit: copyKit(entryKit),
    player: { ...copyKit(entryKit), ...start, direction, keys: [], cooldown: 0, spin: 0 },
    enemies: map.enemies.map((spawn) => ({
      ...newEnemy(spawn.type, spawn),
      direction: facingOf(spawn),
      activity: spawn.isHidden ? 'hidden' : 'idle',
    })),
    doors: places
      .filter(({ x, y }) => isDoor(tileAt(map, x, y)))
      .map((place) => ({ ...place, open: 0, hold: 0 })),
    items: [...map.items],
    missiles: [],
    barrels: map.barrels.map((place) => ({ ...place, fuse: null })),
    marks: [],
    thrown: [],
    alarmStep: null,
    explored: places.map(() => 0),
    steps: 0,
    shots: 0,
    hits: 0,
    outcome: 'playing',
    random: random.state(),
  };
}

/** A level's state together with its map, and the questions that all rules ask of the two. */
export class World implements Grid {
  readonly width: number;
  readonly height: number;
  readonly random: Random;

  /** Those of the latest step. */
  readonly events: GameEvent[] = [];

  // One entry per tile, because every ray and every step asks.
  private readonly doors: (Door | undefined)[];
  private readonly floors: boolean[];
  private obstacles: readonly Obstacle[] = [];
  private furnished: boolean[] = [];
  private nearby: (readonly Obstacle[] | undefined)[] = [];

  constructor(
    readonly map: GameMap,
    readonly state: LevelState,
  ) {
    this.width = map.width;
    this.height = map.height;
    this.random = resumeRandom(state.random);
    this.floors = map.tiles.flat().map((tile) => tile === Tile.FLOOR);
    this.doors = this.floors.map(() => undefined);
    for (const door of state.doors) {
      this.doors[this.indexAt(door.x, door.y)] = door;
    }
    this.placeObstacles();
  }

  removeBarrel(barrel: Barrel): void {
    this.state.barrels = this.state.barrels.filter((other) => other !== barrel);
    this.placeObstacles();
  }

  doorAt(x: number, y: number): Door | undefined {
    return this.doors[this.indexAt(x, y)];
  }

  /** Walls and closed doors. */
  blocks(x: number, y: number): boolean {
    const index = this.indexAt(x, y);
    return !this.floors[index] && (this.doors[index]?.open ?? 0) < OPEN_ENOUGH;
  }

  isFurnished(x: number, y: number): boolean {
    return this.furnished[this.indexAt(x, y)] ?? false;
  }

  obstaclesNear(place: Place): readonly Obstacle[] {
    const index = this.indexAt(place.x, place.y);
    this.nearby[index] ??= this.obstacles.filter(
      ({ x, y }) => abs(x - (place.x | 0) - 0.5) < NEARBY && abs(y - (place.y | 0) - 0.5) < NEARBY,
    );
    return this.nearby[index];
  }

  canSee(from: Place, to: Place): boolean {
    return freeShare(this, from.x, from.y, to.x, to.y) === 1;
  }

  /** Those that are there to be fought. */
  livingEnemies(): Enemy[] {
    return this.state.enemies.filter(isPresent);
  }

  /** A copy that later steps leave alone. */
  snapshot(): LevelState {
    return structuredClone({ ...this.state, random: this.random.state() });
  }

  private placeObstacles(): void {
    this.obstacles = [
      ...this.map.decorativeObjects.map(({ x, y, type }) => ({ x, y, radius: PROPS[type].radius })),
      ...this.state.barrels.map(({ x, y }) => ({ x, y, radius: BARREL_RADIUS })),
    ].filter(({ radius }) => radius > 0);
    this.furnished = this.floors.map(() => false);
    this.nearby = this.floors.map(() => undefined);
    for (const { x, y } of this.obstacles) {
      this.furnished[this.indexAt(x, y)] = true;
    }
  }

  /** A place beyond the right edge would wrap into the next row, so it gets no entry at all. */
  private indexAt(x: number, y: number): number {
    return x < this.width ? (y | 0) * this.width + (x | 0) : -1;
  }
}
