import { TURN } from '@/lib/engine/angles';
import { freeShare, type Grid } from '@/lib/engine/grid';
import { abs } from '@/lib/engine/math';
import { createRandom, type Random, resumeRandom } from '@/lib/engine/random';
import { ENEMIES } from '../content/enemies';
import { PROPS } from '../content/props';
import { type Difficulty, type GameMap, type Place, Tile } from '../content/types';
import { copyKit } from './kit';
import type { Door, Enemy, GameEvent, Kit, LevelState } from './state';
import { isDoor, placesOf, startOf, tileAt } from './tiles';

/** From this share on, a door lets bodies, shots and glances through. */
const OPEN_ENOUGH = 0.75;

/** In tiles from the middle of a tile: no prop farther off can touch a body on it. */
const NEARBY = 2;

type Obstacle = Place & { readonly radius: number };

export interface Entry {
  readonly level: number;
  readonly variant: number;
  readonly difficulty: Difficulty;
  readonly entryKit: Kit;
  /** Of a timed run. In the campaign a map always begins the same way. */
  readonly seed?: number;
}

export function beginLevel(map: GameMap, entry: Entry): LevelState {
  const { level, variant, difficulty, entryKit, seed = level } = entry;
  const random = createRandom(seed, `variant ${variant}`);
  const places = placesOf(map);
  const direction = map.playerStartDirection;
  return {
    level,
    variant,
    difficulty,
    entryKit: copyKit(entryKit),
    player: { ...copyKit(entryKit), ...startOf(map), direction, keys: [], cooldown: 0 },
    enemies: map.enemies.map((spawn) => ({
      ...spawn,
      direction: (random.int(0, 7) * TURN) / 8,
      health: ENEMIES[spawn.type].health,
      activity: 'idle',
      seconds: 0,
      rest: 0,
    })),
    doors: places
      .filter(({ x, y }) => isDoor(tileAt(map, x, y)))
      .map((place) => ({ ...place, open: 0, hold: 0 })),
    items: [...map.items],
    missiles: [],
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
  readonly obstacles: readonly Obstacle[];
  /** Those of the latest step. */
  readonly events: GameEvent[] = [];

  // One entry per tile, because every ray and every step asks.
  private readonly doors: (Door | undefined)[];
  private readonly floors: boolean[];
  private readonly furnished: boolean[];
  private readonly nearby: (readonly Obstacle[] | undefined)[];

  constructor(
    readonly map: GameMap,
    readonly state: LevelState,
  ) {
    this.width = map.width;
    this.height = map.height;
    this.random = resumeRandom(state.random);
    this.obstacles = map.decorativeObjects
      .map(({ x, y, type }) => ({ x, y, radius: PROPS[type].radius }))
      .filter(({ radius }) => radius > 0);
    this.floors = map.tiles.flat().map((tile) => tile === Tile.FLOOR);
    this.doors = this.floors.map(() => undefined);
    this.furnished = this.floors.map(() => false);
    this.nearby = this.floors.map(() => undefined);
    for (const door of state.doors) {
      this.doors[this.indexAt(door.x, door.y)] = door;
    }
    for (const { x, y } of this.obstacles) {
      this.furnished[this.indexAt(x, y)] = true;
    }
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

  livingEnemies(): Enemy[] {
    return this.state.enemies.filter(({ activity }) => activity !== 'dead');
  }

  /** A copy that later steps leave alone. */
  snapshot(): LevelState {
    return structuredClone({ ...this.state, random: this.random.state() });
  }

  /** A place beyond the right edge would wrap into the next row, so it gets no entry at all. */
  private indexAt(x: number, y: number): number {
    return x < this.width ? (y | 0) * this.width + (x | 0) : -1;
  }
}
