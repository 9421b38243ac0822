import { TURN } from '@/lib/engine/angles';
import { freeShare, type Grid } from '@/lib/engine/grid';
import { createRandom, type Random, resumeRandom } from '@/lib/engine/random';
import { ENEMIES } from '../content/enemies';
import { PROPS } from '../content/props';
import type { Difficulty, GameMap, Place } from '../content/types';
import { copyKit } from './kit';
import type { Door, Enemy, GameEvent, Kit, LevelState } from './state';
import { indexAt, isDoor, isFloor, placesOf, startOf, tileAt } from './tiles';

/** From this share on, a door lets bodies, shots and glances through. */
const OPEN_ENOUGH = 0.75;

export interface Entry {
  readonly level: number;
  readonly variant: number;
  readonly difficulty: Difficulty;
  readonly entryKit: Kit;
}

export function beginLevel(map: GameMap, entry: Entry): LevelState {
  const { level, variant, difficulty, entryKit } = entry;
  const random = createRandom(level, `variant ${variant}`);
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
  readonly obstacles: readonly (Place & { readonly radius: number })[];
  /** Those of the latest step. */
  readonly events: GameEvent[] = [];

  private readonly doorsByTile: Map<number, Door>;
  private readonly furnishedTiles: Set<number>;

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
    this.doorsByTile = new Map(state.doors.map((door) => [indexAt(map, door.x, door.y), door]));
    this.furnishedTiles = new Set(this.obstacles.map(({ x, y }) => indexAt(map, x, y)));
  }

  doorAt(x: number, y: number): Door | undefined {
    return this.doorsByTile.get(indexAt(this.map, x, y));
  }

  /** Walls and closed doors. */
  blocks(x: number, y: number): boolean {
    return !isFloor(this.map, x, y) && (this.doorAt(x, y)?.open ?? 0) < OPEN_ENOUGH;
  }

  isFurnished(x: number, y: number): boolean {
    return this.furnishedTiles.has(indexAt(this.map, x, y));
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
}
