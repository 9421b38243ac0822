import { TURN, wrapAngle } from '@/lib/engine/angles';
import { DIFFICULTIES } from '../content/campaign';
import { ENEMIES } from '../content/enemies';
import { EnemyType, ItemType, type KeyType, Tile, type WeaponType } from '../content/types';
import { isMelee, WEAPON_ORDER } from '../content/weapons';
import { enemyInSights } from '../rules/combat';
import { facedTile } from '../rules/doors';
import { FINAL_FEW } from '../rules/figures';
import { directionTo } from '../rules/movement';
import { type GameEvent, STEPS_PER_SECOND } from '../rules/state';
import { keyFor, tileAt } from '../rules/tiles';
import type { World } from '../rules/world';

const COMPASS = ['east', 'south', 'west', 'north'] as const;

/** What the screen around the picture shows. It is flat, so that comparing two is cheap. */
export function hudOf(world: World) {
  const { player, difficulty } = world.state;
  const living = world.livingEnemies();
  const boss = living.find(({ type, activity }) => type === EnemyType.BOSS && activity !== 'idle');
  return {
    health: Math.ceil(player.health),
    maxHealth: DIFFICULTIES[difficulty].health,
    weapon: player.weapon,
    /** One bit per weapon, in the order of the number keys. */
    ownedBits: player.weapons.reduce((bits, weapon) => bits | weaponBit(weapon), 0),
    ammo: isMelee(player.weapon) ? null : (player.ammo[player.weapon] ?? 0),
    score: player.score,
    hasGoldKey: player.keys.includes(ItemType.GOLD_KEY),
    hasSilverKey: player.keys.includes(ItemType.SILVER_KEY),
    enemiesLeft: living.length,
    bossPercent: boss ? Math.ceil((100 * boss.health) / ENEMIES.BOSS.health) : 0,
    isOnTarget: enemyInSights(world, player.direction) !== undefined,
    prompt: promptOf(world),
    column: Math.floor(player.x) + 1,
    row: Math.floor(player.y) + 1,
    facing: COMPASS[Math.round((4 * player.direction) / TURN) & 3] ?? 'east',
  };
}

export type Hud = ReturnType<typeof hudOf>;

export function weaponBit(weapon: WeaponType): number {
  return 1 << WEAPON_ORDER.indexOf(weapon);
}

function promptOf(world: World): 'door' | 'exit' | 'sealed' | KeyType | null {
  const place = facedTile(world);
  if (!place) {
    return null;
  }
  const tile = tileAt(world.map, place.x, place.y);
  const key = keyFor(tile);
  if (tile === Tile.EXIT) {
    return world.livingEnemies().length > 0 ? 'sealed' : 'exit';
  }
  if (key && !world.state.player.keys.includes(key)) {
    return key;
  }
  return tile !== Tile.SECRET && world.doorAt(place.x, place.y)?.hold === 0 ? 'door' : null;
}

export type Message =
  | Exclude<ItemType, ItemType.WEAPON>
  | WeaponType
  | 'secret'
  | 'cleared'
  | 'finalFew'
  | 'empty'
  | 'saved'
  | 'loaded'
  | 'noQuickSave';

/** Something that shows for a moment. `until` is a step of the world, and tells two cues apart. */
interface Cue<Value> {
  readonly value: Value;
  readonly until: number;
}

export interface Cues {
  readonly title?: Cue<true>;
  readonly message?: Cue<Message>;
  /** Where the blow came from, in radians to the right. */
  readonly wound?: Cue<number>;
  readonly strike?: Cue<'hit' | 'killed'>;
  readonly pickUp?: Cue<true>;
}

const CUE_SECONDS: Record<keyof Cues, number> = {
  title: 4,
  message: 3,
  wound: 0.5,
  strike: 0.18,
  pickUp: 0.25,
};

export function cue<Name extends keyof Cues>(
  world: World,
  name: Name,
  value: NonNullable<Cues[Name]>['value'],
): Cues {
  return { [name]: { value, until: world.state.steps + CUE_SECONDS[name] * STEPS_PER_SECOND } };
}

/** The same object if nothing has changed. */
export function advanceCues(world: World, cues: Cues): Cues {
  const running = Object.entries(cues).filter(([, { until }]) => until > world.state.steps);
  const added = world.events.flatMap((event) => cuesFor(world, event));
  const isSame = added.length === 0 && running.length === Object.keys(cues).length;
  return isSame ? cues : Object.assign(Object.fromEntries(running), ...added);
}

function cuesFor(world: World, event: GameEvent): Cues[] {
  const { player } = world.state;
  switch (event.kind) {
    case 'hurt':
      return [cue(world, 'wound', wrapAngle(directionTo(player, event) - player.direction))];
    case 'hit':
      return [cue(world, 'strike', 'hit')];
    case 'killed': {
      const reveals = world.livingEnemies().length === FINAL_FEW;
      return [cue(world, 'strike', 'killed'), reveals ? cue(world, 'message', 'finalFew') : {}];
    }
    case 'taken': {
      const { type, weaponType = player.weapon } = event.item;
      return [
        cue(world, 'pickUp', true),
        cue(world, 'message', type === ItemType.WEAPON ? weaponType : type),
      ];
    }
    case 'secret':
    case 'cleared':
    case 'empty':
      return [cue(world, 'message', event.kind)];
    default:
      return [];
  }
}
