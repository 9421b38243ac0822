import { atan2, cos, sin, wrapAngle } from '@/lib/engine/angles';
import { walkingDistances } from '@/lib/engine/grid';
import { clamp, sum } from '@/lib/engine/math';
import { DIFFICULTIES } from '@/lib/games/raycaster/content/campaign';
import { ENEMIES } from '@/lib/games/raycaster/content/enemies';
import { mapOf } from '@/lib/games/raycaster/content/map-of';
import {
  EnemyType,
  type Item,
  ItemType,
  type Place,
  Tile,
  WeaponType,
} from '@/lib/games/raycaster/content/types';
import { isMelee, WEAPONS } from '@/lib/games/raycaster/content/weapons';
import { goalsOf, isExitOpen, switchesLeft } from '@/lib/games/raycaster/rules/aims';
import { BLAST_RADIUS } from '@/lib/games/raycaster/rules/blasts';
import { enemyInSights } from '@/lib/games/raycaster/rules/combat';
import { isShielded } from '@/lib/games/raycaster/rules/damage';
import { facedTile } from '@/lib/games/raycaster/rules/doors';
import { commandOf, type Input, inputOf } from '@/lib/games/raycaster/rules/input';
import { bestWeapon, canFire } from '@/lib/games/raycaster/rules/kit';
import { directionTo, distanceBetween, placeFrom } from '@/lib/games/raycaster/rules/movement';
import { nextWaypoint } from '@/lib/games/raycaster/rules/paths';
import { type RunSetup, type RunState, simulation } from '@/lib/games/raycaster/rules/run';
import {
  type Command,
  type Enemy,
  STAND_STILL,
  STEP_SECONDS,
  STEPS_PER_SECOND,
} from '@/lib/games/raycaster/rules/state';
import { step } from '@/lib/games/raycaster/rules/step';
import { keyFor, placesOf, tileAt } from '@/lib/games/raycaster/rules/tiles';
import { beginLevel, type Entry, World } from '@/lib/games/raycaster/rules/world';
import { isDangerous, wayOutOfDanger } from './dodging';

/** In radians per step: as fast as the arrow keys turn. */
const TURN_LIMIT = 2.8 * STEP_SECONDS;
/** In tiles. */
const FIRING_DISTANCE = 9;
const RETREAT_DISTANCE = 2.2;
/** With ammunition for this much, it makes no detour for more, unless a boss waits. */
const ENOUGH_DAMAGE = 20_000;
const GIVE_UP_STEPS = 15 * 60 * STEPS_PER_SECOND;

/** Plays a level to its end through commands alone. It knows the map, but opens no secret. */
export function playLevel(entry: Entry): World {
  const map = mapOf(entry);
  const world = new World(map, beginLevel(map, entry));
  const bot = new Bot(world);
  while (world.state.outcome === 'playing' && world.state.steps < GIVE_UP_STEPS) {
    step(world, commandOf(inputOf(bot.decide())));
  }
  return world;
}

/** Gives each step's input of one timed run, through its deaths. */
export function runBot(): (run: RunState) => Input {
  let known: { world: World; bot: Bot } | undefined;
  return ({ world }) => {
    if (known?.world !== world) {
      known = { world, bot: new Bot(world) };
    }
    return inputOf(known.bot.decide());
  };
}

export function playRun(setup: RunSetup): RunState {
  const [run, decide] = [simulation.start(setup), runBot()];
  while (!simulation.isOver(run)) {
    simulation.step(run, decide(run));
  }
  return run;
}

export class Bot {
  private readonly exits: Place[];
  private trail: Int16Array | undefined;
  private target: Enemy | undefined;

  /** With `only`, it keeps to that weapon. */
  constructor(
    private readonly world: World,
    private readonly only?: WeaponType,
  ) {
    const { map } = world;
    this.exits = placesOf(map).filter(({ x, y }) => tileAt(map, x, y) === Tile.EXIT);
  }

  decide(): Command {
    const { world } = this;
    const { player } = world.state;
    const usual = this.only ?? bestWeapon(player);
    const range = Math.min(this.only ? Infinity : FIRING_DISTANCE, WEAPONS[usual].range);
    // Whoever calls others comes first, unless something is about to bite. It stays with its target.
    const urgencyOf = (enemy: Enemy) => {
      const distance = distanceBetween(enemy, player);
      return (
        distance -
        Number(enemy === this.target) +
        (enemy.master !== null && distance > RETREAT_DISTANCE ? FIRING_DISTANCE : 0)
      );
    };
    const [target] = world
      .livingEnemies()
      .filter((enemy) => distanceBetween(enemy, player) < range && world.canSee(player, enemy))
      .sort((a, b) => urgencyOf(a) - urgencyOf(b));
    this.target = target;
    const weapon = this.only ?? (target ? weaponAgainst(world, target) : usual);
    const command = { ...STAND_STILL, weapon, ...(target ? this.fight(target) : this.travel()) };
    const way = wayOutOfDanger(world);
    if (way !== undefined) {
      const off = way - player.direction - command.turn;
      return { ...command, forward: cos(off), right: sin(off) };
    }
    const heading = player.direction + command.turn + atan2(command.right, command.forward);
    const isWalking = command.forward !== 0 || command.right !== 0;
    const wouldEnter = isWalking && isDangerous(world, placeFrom(player, heading, 0.3));
    return wouldEnter ? { ...command, forward: 0, right: 0 } : command;
  }

  private fight(target: Enemy): Partial<Command> {
    const { world } = this;
    const { player, missiles, steps } = world.state;
    const turn = this.turnTo(target);
    const aimed = enemyInSights(world, player.direction + turn);
    const { pierces, launches, pellets } = WEAPONS[player.weapon];
    const isWasted = (enemy: Enemy) =>
      enemy.activity === 'raging' || (!pierces && !launches && isShielded(enemy, player));
    const distance = distanceBetween(target, player);
    const isCrowded =
      !isMelee(player.weapon) && distance < (launches ? BLAST_RADIUS : RETREAT_DISTANCE);
    // It closes in on what a barrel covers, to get behind a shield, and for a shotgun's spread.
    const isCovered = !aimed && Math.abs(turn) < TURN_LIMIT / 2;
    const circles = isCovered || (isWasted(target) && target.activity !== 'raging');
    const approaches = (circles && distance > 1.2) || (pellets && distance > 4);
    const side = steps % 150 < 75 ? 1 : -1;
    return {
      turn,
      fires: aimed !== undefined && !isWasted(aimed),
      forward: approaches ? 1 : -Number(isCrowded && !circles),
      right: circles || missiles.some(({ owner }) => owner !== null) ? side : 0,
    };
  }

  private travel(): Partial<Command> {
    const { world } = this;
    const { player, steps } = world.state;
    if (!this.trail || steps % 30 === 0) {
      this.trail = this.layTrail();
    }
    const goal = nextWaypoint(world.map, this.trail, player) ?? {
      x: Math.floor(player.x) + 0.5,
      y: Math.floor(player.y) + 0.5,
    };
    const offCourse = directionTo(player, goal) - player.direction;
    const faced = facedTile(world);
    return {
      turn: this.turnTo(goal),
      forward: cos(offCourse),
      right: sin(offCourse),
      uses: faced?.x === goal.x && faced.y === goal.y,
    };
  }

  private turnTo(place: Place): number {
    const { player } = this.world.state;
    return clamp(wrapAngle(directionTo(player, place) - player.direction), -TURN_LIMIT, TURN_LIMIT);
  }

  /** To the nearest of what the aim asks for, a winch or a useful item. Once the exit is open, only keys are. */
  private layTrail(): Int16Array {
    const { world } = this;
    const { map, width, height, state } = world;
    const opens = (x: number, y: number) => {
      const tile = tileAt(map, x, y);
      const key = keyFor(tile);
      return tile === Tile.DOOR || (key !== undefined && state.player.keys.includes(key));
    };
    const blocks = (x: number, y: number) =>
      world.isFurnished(x, y) || (world.blocks(x, y) && !(world.doorAt(x, y) && opens(x, y)));
    const isOpen = isExitOpen(world);
    const aims = map.aim === 'slay' ? world.livingEnemies() : goalsOf(world);
    const wanted = state.items.filter((item) =>
      isOpen ? item.type.endsWith('_KEY') : this.wants(item),
    );
    const goals = [...(isOpen ? this.exits : aims), ...switchesLeft(world, Tile.WINCH), ...wanted];
    return walkingDistances({ width, height, blocks }, goals);
  }

  private wants({ type }: Item): boolean {
    const { player, difficulty } = this.world.state;
    if (type === ItemType.HEALTH_SMALL || type === ItemType.HEALTH_LARGE) {
      return player.health < 0.7 * DIFFICULTIES[difficulty].health;
    }
    if (type === ItemType.AMMO) {
      const rounds = (weapon: WeaponType) => player.ammo[weapon] ?? 0;
      return (
        player.weapons.some((each) => rounds(each) < WEAPONS[each].maxAmmo) &&
        (this.world.map.aim === 'boss' ||
          sum(player.weapons.map((each) => rounds(each) * WEAPONS[each].damage)) < ENOUGH_DAMAGE)
      );
    }
    return type !== ItemType.TREASURE;
  }
}

function weaponAgainst(world: World, target: Enemy): WeaponType {
  const { player } = world.state;
  const { hasShield, isBoss } = ENEMIES[target.type];
  const distance = distanceBetween(target, player);
  const wishes = [
    hasShield && WeaponType.CROSSBOW,
    isBoss && distance > (player.weapon === WeaponType.LAUNCHER ? 3.5 : 5) && WeaponType.LAUNCHER,
    target.type === EnemyType.BOAR && distance < 5 && WeaponType.SHOTGUN,
  ];
  return (
    wishes.find((wish) => wish && player.weapons.includes(wish) && canFire(player, wish)) ||
    bestWeapon(player)
  );
}
