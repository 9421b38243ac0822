/** A position in tiles, so (2.5, 0.5) is the middle of tile (2, 0). */
export interface Place {
  readonly x: number;
  readonly y: number;
}

export enum Tile {
  FLOOR = 0,
  WALL = 1,
  DOOR = 2,
  EXIT = 3,
  /** What gives a room its purpose: shelves, barrels, tombs. */
  FEATURE = 4,
  PICTURE = 5,
  SECRET = 6,
  GOLD_DOOR = 7,
  SILVER_DOOR = 8,
  /** All of a map's levers together open its exit. */
  LEVER = 9,
  /** Raises the map's gates. */
  WINCH = 10,
  GATE = 11,
  /** Starts a siege. */
  GONG = 12,
}

export enum WeaponType {
  KNIFE = 'KNIFE',
  PISTOL = 'PISTOL',
  MACHINE_PISTOL = 'MACHINE_PISTOL',
  CHAINSAW = 'CHAINSAW',
  ASSAULT_RIFLE = 'ASSAULT_RIFLE',
  HEAVY_MG = 'HEAVY_MG',
  SHOTGUN = 'SHOTGUN',
  CROSSBOW = 'CROSSBOW',
  LAUNCHER = 'LAUNCHER',
}

export enum EnemyType {
  ZOMBIE = 'ZOMBIE',
  MONSTER = 'MONSTER',
  GHOST = 'GHOST',
  DOG = 'DOG',
  ARCHER = 'ARCHER',
  WARLOCK = 'WARLOCK',
  BOAR = 'BOAR',
  KNIGHT = 'KNIGHT',
  NECROMANCER = 'NECROMANCER',
  SKULL = 'SKULL',
  TOAD = 'TOAD',
  QUEEN = 'QUEEN',
  BOSS = 'BOSS',
}

export enum ItemType {
  HEALTH_SMALL = 'HEALTH_SMALL',
  HEALTH_LARGE = 'HEALTH_LARGE',
  TREASURE = 'TREASURE',
  AMMO = 'AMMO',
  WEAPON = 'WEAPON',
  GOLD_KEY = 'GOLD_KEY',
  SILVER_KEY = 'SILVER_KEY',
}

export type KeyType = ItemType.GOLD_KEY | ItemType.SILVER_KEY;

export enum Difficulty {
  EASY = 'EASY',
  NORMAL = 'NORMAL',
  HARD = 'HARD',
}

export enum DecorativeObjectType {
  CEILING_LIGHT = 'CEILING_LIGHT',
  VASE = 'VASE',
  CRATE = 'CRATE',
  BENCH = 'BENCH',
  TABLE = 'TABLE',
  CHAIR = 'CHAIR',
  WINE_BOTTLE = 'WINE_BOTTLE',
  SKELETON = 'SKELETON',
}

export interface DecorativeObject extends Place {
  readonly id: string;
  readonly type: DecorativeObjectType;
  /** From 0 to 1. At 0.5 the object has its plain colour. */
  readonly colorVariant: number;
  /** Where its front points, in radians. */
  readonly direction: number;
}

export interface Item extends Place {
  readonly type: ItemType;
  readonly weaponType?: WeaponType;
}

export interface EnemySpawn extends Place {
  readonly type: EnemyType;
  /** It is not there until the map's set piece calls it. */
  readonly isHidden: boolean;
}

/** What opens the exit. */
export type Aim = 'slay' | 'levers' | 'boss' | 'escape' | 'siege';

export interface GameMap {
  readonly width: number;
  readonly height: number;
  /** At `[y][x]`. */
  readonly tiles: readonly (readonly Tile[])[];
  readonly playerStartX: number;
  readonly playerStartY: number;
  /** In radians: 0 is east, and a quarter turn is south. */
  readonly playerStartDirection: number;
  readonly enemies: readonly EnemySpawn[];
  readonly items: readonly Item[];
  readonly aim: Aim;
  readonly barrels: readonly Place[];
  readonly traps: readonly Place[];
  /** The levers, winches and gongs. */
  readonly switches: readonly Place[];
  readonly decorativeObjects: DecorativeObject[];
}
