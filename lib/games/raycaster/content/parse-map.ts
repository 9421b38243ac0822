import { PI } from '@/lib/engine/math';
import {
  type EnemySpawn,
  EnemyType,
  type GameMap,
  type Item,
  ItemType,
  Tile,
  WeaponType,
} from './types';

const TILES: Record<string, Tile> = {
  '.': Tile.FLOOR,
  '#': Tile.WALL,
  '%': Tile.FEATURE,
  '&': Tile.PICTURE,
  '?': Tile.SECRET,
  '+': Tile.DOOR,
  G: Tile.GOLD_DOOR,
  S: Tile.SILVER_DOOR,
  X: Tile.EXIT,
  L: Tile.LEVER,
  T: Tile.WINCH,
  '=': Tile.GATE,
  U: Tile.GONG,
};

/** In upper case, each of these lies hidden. */
const ENEMIES: Record<string, EnemyType> = {
  z: EnemyType.ZOMBIE,
  m: EnemyType.MONSTER,
  h: EnemyType.GHOST,
  d: EnemyType.DOG,
  r: EnemyType.ARCHER,
  w: EnemyType.WARLOCK,
  c: EnemyType.BOAR,
  k: EnemyType.KNIGHT,
  n: EnemyType.NECROMANCER,
};

const BOSSES: Record<string, EnemyType> = {
  O: EnemyType.TOAD,
  Q: EnemyType.QUEEN,
  B: EnemyType.BOSS,
};

/** A gold key whose taking brings the ceiling down. */
const CURSED_KEY = '*';
const BARREL = 'o';
const TRAP = 'x';
const SWITCHES = 'LTU';

const ITEMS: Record<string, Pick<Item, 'type' | 'weaponType'>> = {
  a: { type: ItemType.AMMO },
  f: { type: ItemType.HEALTH_SMALL },
  F: { type: ItemType.HEALTH_LARGE },
  $: { type: ItemType.TREASURE },
  g: { type: ItemType.GOLD_KEY },
  [CURSED_KEY]: { type: ItemType.GOLD_KEY },
  s: { type: ItemType.SILVER_KEY },
  3: { type: ItemType.WEAPON, weaponType: WeaponType.MACHINE_PISTOL },
  4: { type: ItemType.WEAPON, weaponType: WeaponType.CHAINSAW },
  5: { type: ItemType.WEAPON, weaponType: WeaponType.ASSAULT_RIFLE },
  6: { type: ItemType.WEAPON, weaponType: WeaponType.HEAVY_MG },
  7: { type: ItemType.WEAPON, weaponType: WeaponType.SHOTGUN },
  8: { type: ItemType.WEAPON, weaponType: WeaponType.CROSSBOW },
  9: { type: ItemType.WEAPON, weaponType: WeaponType.LAUNCHER },
};

/** The signs that give a map its aim. */
const AIMS = [
  ['boss', Object.keys(BOSSES).join('')],
  ['escape', CURSED_KEY],
  ['siege', 'U'],
  ['levers', 'L'],
] as const;

const STARTS: Record<string, number> = { '>': 0, v: PI / 2, '<': PI, '^': -PI / 2 };

/** An unfurnished map from a text grid, whose rows may be indented. */
export function parseMap(grid: string): GameMap {
  const rows = grid.trim().split(/\s+/);
  const width = rows[0]?.length ?? 0;
  const enemies: EnemySpawn[] = [];
  const items: Item[] = [];
  const starts: { x: number; y: number; direction: number }[] = [];

  function readTile(sign: string, column: number, row: number): Tile {
    const place = { x: column + 0.5, y: row + 0.5 };
    const [item, direction] = [ITEMS[sign], STARTS[sign]];
    const enemy = BOSSES[sign] ?? ENEMIES[sign.toLowerCase()];
    if (enemy) {
      enemies.push({ type: enemy, ...place, isHidden: !(sign in BOSSES || sign in ENEMIES) });
    } else if (item) {
      items.push({ ...item, ...place });
    } else if (direction !== undefined) {
      starts.push({ ...place, direction });
    } else if (TILES[sign] === undefined && sign !== BARREL && sign !== TRAP) {
      throw new Error(`Row ${row + 1} of the map has the unknown sign "${sign}".`);
    }
    return TILES[sign] ?? Tile.FLOOR;
  }

  const tiles = rows.map((signs, row) => {
    if (signs.length !== width) {
      throw new Error(`Row ${row + 1} of the map is ${signs.length} wide instead of ${width}.`);
    }
    return [...signs].map((sign, column) => readTile(sign, column, row));
  });
  const placesWith = (signs: string) =>
    rows.flatMap((row, y) =>
      [...row].flatMap((sign, x) => (signs.includes(sign) ? { x: x + 0.5, y: y + 0.5 } : [])),
    );
  const [start] = starts;
  if (!start || starts.length > 1) {
    throw new Error(`The map has ${starts.length} starts instead of one.`);
  }
  return {
    width,
    height: rows.length,
    tiles,
    playerStartX: start.x,
    playerStartY: start.y,
    playerStartDirection: start.direction,
    enemies,
    items,
    aim: AIMS.find(([, signs]) => placesWith(signs).length > 0)?.[0] ?? 'slay',
    barrels: placesWith(BARREL),
    traps: placesWith(TRAP),
    switches: placesWith(SWITCHES),
    decorativeObjects: [],
  };
}
