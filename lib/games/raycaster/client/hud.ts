import { TURN, wrapAngle } from '@/lib/engine/angles';
import type { Attack } from '../content/attacks';
import { DIFFICULTIES } from '../content/campaign';
import { ENEMIES } from '../content/enemies';
import { type EnemyType, ItemType, type KeyType, Tile, type WeaponType } from '../content/types';
import { isMelee, WEAPON_ORDER } from '../content/weapons';
import { isExitOpen, isThrown, secondsLeft, switchesLeft } from '../rules/aims';
import { attackOf } from '../rules/attacks';
import { enemyInSights } from '../rules/combat';
import { facedTile } from '../rules/doors';
import { FINAL_FEW, revealedEnemies } from '../rules/figures';
import { directionTo, distanceBetween } from '../rules/movement';
import { type Enemy, enemiesLeftIn, type GameEvent, STEPS_PER_SECOND } from '../rules/state';
import { isSwitch, keyFor, tileAt } from '../rules/tiles';
import type { World } from '../rules/world';

const COMPASS = ['east', 'south', 'west', 'north'] as const;

/** What the screen around the picture shows. It is flat, so that comparing two is cheap. */
export function hudOf(world: World) {
  const { player, difficulty } = world.state;
  const { map } = world;
  const boss = world.livingEnemies().find(({ type }) => ENEMIES[type].isBoss);
  const isBossAwake = boss !== undefined && boss.activity !== 'idle';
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
    enemiesLeft: enemiesLeftIn(world.state.enemies),
    task: taskOf(world),
    secondsLeft: secondsLeft(world),
    levers: map.switches.filter(({ x, y }) => tileAt(map, x, y) === Tile.LEVER).length,
    leversLeft: switchesLeft(world, Tile.LEVER).length,
    boss: boss?.type as BossType | undefined,
    bossPercent: isBossAwake ? Math.ceil((100 * boss.health) / ENEMIES[boss.type].health) : 0,
    bossMove: boss ? moveOf(boss) : null,
    // A mark under one's feet lies below the picture.
    isMarked: world.state.marks.some((mark) => distanceBetween(mark, player) < mark.radius),
    isOnTarget: enemyInSights(world, player.direction) !== undefined,
    prompt: promptOf(world),
    column: Math.floor(player.x) + 1,
    row: Math.floor(player.y) + 1,
    facing: COMPASS[Math.round((4 * player.direction) / TURN) & 3] ?? 'east',
  };
}

export type Hud = ReturnType<typeof hudOf>;

type BossType = EnemyType.TOAD | EnemyType.QUEEN | EnemyType.BOSS;

export type Task = 'slay' | 'levers' | 'boss' | 'key' | 'flee' | 'gong' | 'holdOut' | 'exit';

/** What the player should do next. */
export function taskOf(world: World): Task {
  const { aim } = world.map;
  const hasBegun = world.state.alarmStep !== null;
  if (aim === 'escape') {
    return hasBegun ? 'flee' : 'key';
  }
  if (isExitOpen(world)) {
    return 'exit';
  }
  if (aim === 'siege') {
    return hasBegun ? 'holdOut' : 'gong';
  }
  return aim === 'slay' && world.livingEnemies().length === 0 ? 'key' : aim;
}

/** What a boss announces. */
function moveOf(boss: Enemy): Exclude<Attack['kind'], 'blow'> | 'raging' | 'dazed' | null {
  const { activity } = boss;
  if (activity === 'raging' || activity === 'dazed') {
    return activity;
  }
  const { kind } = attackOf(boss);
  return (activity === 'windUp' || activity === 'charge') && kind !== 'blow' ? kind : null;
}

export function weaponBit(weapon: WeaponType): number {
  return 1 << WEAPON_ORDER.indexOf(weapon);
}

/** The prompts that the use button answers. */
export const USABLE = ['door', 'exit', 'lever', 'winch', 'gong'] as const;

const SWITCH_PROMPTS = {
  [Tile.LEVER]: 'lever',
  [Tile.WINCH]: 'winch',
  [Tile.GONG]: 'gong',
} as const;

function promptOf(world: World): (typeof USABLE)[number] | 'sealed' | 'barred' | KeyType | null {
  const place = facedTile(world);
  if (!place) {
    return null;
  }
  const tile = tileAt(world.map, place.x, place.y);
  const key = keyFor(tile);
  if (tile === Tile.EXIT) {
    return isExitOpen(world) ? 'exit' : 'sealed';
  }
  if (isSwitch(tile)) {
    return isThrown(world, place) ? null : SWITCH_PROMPTS[tile];
  }
  if (tile === Tile.GATE) {
    return world.doorAt(place.x, place.y)?.hold === 0 ? 'barred' : null;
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
  | 'winch'
  | 'ambush'
  | 'siege'
  | 'escape'
  | 'blocked'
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
      const reveals = revealedEnemies(world).length === FINAL_FEW;
      return [cue(world, 'strike', 'killed'), reveals ? cue(world, 'message', 'finalFew') : {}];
    }
    case 'taken': {
      const { type, weaponType = player.weapon } = event.item;
      return [
        cue(world, 'pickUp', true),
        cue(world, 'message', type === ItemType.WEAPON ? weaponType : type),
      ];
    }
    case 'alarm': {
      const { aim } = world.map;
      return [cue(world, 'message', aim === 'siege' || aim === 'escape' ? aim : 'ambush')];
    }
    case 'blocked': {
      const isShield = world.livingEnemies().every(({ activity }) => activity !== 'raging');
      return isShield ? [cue(world, 'message', 'blocked')] : [];
    }
    case 'cleared':
      return world.map.aim === 'escape' ? [] : [cue(world, 'message', 'cleared')];
    case 'secret':
    case 'winch':
    case 'empty':
      return [cue(world, 'message', event.kind)];
    default:
      return [];
  }
}
