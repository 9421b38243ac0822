import { hypot, PI } from '@/lib/engine/math';
import { createRandom, type Random } from '@/lib/engine/random';
import { ENEMIES } from '../content/enemies';
import { PROPS } from '../content/props';
import {
  type DecorativeObject,
  type GameMap,
  ItemType,
  type Place,
  DecorativeObjectType as Prop,
  Tile,
} from '../content/types';
import { placeLamps } from './lamps';
import {
  AROUND,
  indexAt,
  isDoor,
  isFloor,
  isInRoom,
  isOpen,
  isSwitch,
  placesOf,
  SIDES,
  startOf,
  tileAt,
} from './tiles';

export const BOTTLE_CHANCE = 0.3;
const TABLE_CHANCE = 0.35;
const CHAIR_CHANCE = 0.55;
const CLUTTER_CHANCE = { corridor: 0.2, room: 0.12 };
/** In tiles. */
const TABLE_SPACING = 4;
const ARENA_RADIUS = 4.5;
const TOWARDS_WALL = 0.18;
const TOWARDS_TABLE = 0.36;

/** The map with lamps, furniture and remains. The same seed always gives the same ones. */
export function furnish(map: GameMap, seed: number): GameMap {
  const furnisher = new Furnisher(map, createRandom(seed, 'props'));
  furnisher.hangLamps();
  furnisher.laySkeletons();
  furnisher.setTables();
  furnisher.addClutter();
  return { ...map, decorativeObjects: furnisher.objects };
}

class Furnisher {
  readonly objects: DecorativeObject[] = [];
  private readonly floor: Place[];
  private readonly occupied = new Set<number>();
  private readonly reserved = new Set<number>();

  constructor(
    private readonly map: GameMap,
    private readonly random: Random,
  ) {
    this.floor = random.shuffled(placesOf(map).filter(({ x, y }) => isFloor(map, x, y)));
    const start = startOf(map);
    const aroundStart = AROUND.map(([dx, dy]) => ({ x: start.x + dx, y: start.y + dy }));
    const thresholds = this.floor.filter(({ x, y }) =>
      SIDES.map(([dx, dy]) => tileAt(map, x + dx, y + dy)).some(
        (tile) => isDoor(tile) || tile === Tile.EXIT || isSwitch(tile),
      ),
    );
    const things = [...map.items, ...map.enemies, ...map.traps];
    // A boss needs room to move, and so does whoever dodges it.
    const bosses = map.enemies.filter(({ type }) => ENEMIES[type].isBoss);
    const arena = this.floor.filter(({ x, y }) =>
      bosses.some((boss) => hypot(x - boss.x, y - boss.y) < ARENA_RADIUS),
    );
    for (const { x, y } of [start, ...aroundStart, ...thresholds, ...things, ...arena]) {
      this.reserved.add(indexAt(map, x, y));
    }
    for (const { x, y } of map.barrels) {
      this.occupied.add(indexAt(map, x, y));
    }
  }

  hangLamps(): void {
    for (const place of placeLamps(this.map)) {
      this.add(Prop.CEILING_LIGHT, place, 0);
    }
  }

  /** Beside what somebody died for: keys and weapons first, then treasure. */
  laySkeletons(): void {
    const { items } = this.map;
    const lures = [
      ...items.filter(({ type, weaponType }) => weaponType || type.endsWith('_KEY')),
      ...items.filter(({ type }) => type === ItemType.TREASURE),
    ];
    let left = this.random.int(1, 3);
    for (const { x, y } of lures) {
      const spot = this.floor.find((at) => hypot(at.x - x, at.y - y) < 2.5 && this.hasRoom(at));
      if (spot && left-- > 0) {
        this.add(Prop.SKELETON, spot, this.random.between(-PI, PI));
      }
    }
  }

  setTables(): void {
    const considered: Place[] = [];
    for (const place of this.floor) {
      const isApart = considered.every(
        ({ x, y }) => hypot(x - place.x, y - place.y) >= TABLE_SPACING,
      );
      if (isApart && isOpen(this.map, place.x, place.y) && this.hasRoom(place)) {
        considered.push(place);
        if (considered.length === 1 || this.random.chance(TABLE_CHANCE)) {
          this.setTable(place);
        }
      }
    }
  }

  /** Vases, crates and benches stand with their backs to a wall. */
  addClutter(): void {
    for (const { x, y } of this.floor) {
      const wall = SIDES.findIndex(([dx, dy]) => !isFloor(this.map, x + dx, y + dy));
      const side = SIDES[wall];
      const chance = () => CLUTTER_CHANCE[isInRoom(this.map, x, y) ? 'room' : 'corridor'];
      if (side && this.random.chance(chance()) && this.hasRoom({ x, y })) {
        const place = { x: x + side[0] * TOWARDS_WALL, y: y + side[1] * TOWARDS_WALL };
        const type = this.random.pick([Prop.VASE, Prop.CRATE, Prop.BENCH]);
        this.add(type, place, ((wall + 2) * PI) / 2);
      }
    }
  }

  private setTable({ x, y }: Place): void {
    this.add(Prop.TABLE, { x, y }, 0);
    if (this.random.chance(BOTTLE_CHANCE)) {
      this.add(Prop.WINE_BOTTLE, { x, y }, 0);
    }
    SIDES.forEach(([dx, dy], side) => {
      if (this.random.chance(CHAIR_CHANCE) && this.hasRoom({ x: x + dx, y: y + dy })) {
        const place = { x: x + dx * (1 - TOWARDS_TABLE), y: y + dy * (1 - TOWARDS_TABLE) };
        this.add(Prop.CHAIR, place, ((side + 2) * PI) / 2);
      }
    });
  }

  /**
   * Whether the tile can be given up. It can if the free tiles around it form one unbroken arc,
   * because every way through it then has a way around it.
   */
  private hasRoom({ x, y }: Place): boolean {
    const isFree = (atX: number, atY: number) =>
      isFloor(this.map, atX, atY) && !this.occupied.has(indexAt(this.map, atX, atY));
    if (!isFree(x, y) || this.reserved.has(indexAt(this.map, x, y))) {
      return false;
    }
    const ring = AROUND.map(([dx, dy]) => isFree(x + dx, y + dy));
    return ring.filter((free, index) => free && !ring.at(index - 1)).length <= 1;
  }

  private add(type: Prop, { x, y }: Place, direction: number): void {
    const { radius, hasColorVariants } = PROPS[type];
    const colorVariant = hasColorVariants ? this.random.between(0, 1) : 0.5;
    this.objects.push({ id: `prop-${this.objects.length}`, type, x, y, colorVariant, direction });
    if (radius > 0) {
      this.occupied.add(indexAt(this.map, x, y));
    }
  }
}
