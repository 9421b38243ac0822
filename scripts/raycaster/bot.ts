import { cos, sin, wrapAngle } from '@/lib/engine/angles';
import { walkingDistances } from '@/lib/engine/grid';
import { clamp } from '@/lib/engine/math';
import { DIFFICULTIES } from '@/lib/games/raycaster/content/campaign';
import { mapOf } from '@/lib/games/raycaster/content/map-of';
import { type Item, ItemType, type Place, Tile } from '@/lib/games/raycaster/content/types';
import { isMelee, WEAPONS } from '@/lib/games/raycaster/content/weapons';
import { enemyInSights } from '@/lib/games/raycaster/rules/combat';
import { facedTile } from '@/lib/games/raycaster/rules/doors';
import { commandOf, type Input, inputOf } from '@/lib/games/raycaster/rules/input';
import { bestWeapon } from '@/lib/games/raycaster/rules/kit';
import { directionTo, distanceBetween } from '@/lib/games/raycaster/rules/movement';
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

/** In radians per step: as fast as the arrow keys turn. */
const TURN_LIMIT = 2.8 * STEP_SECONDS;
/** In tiles. */
const FIRING_DISTANCE = 9;
const RETREAT_DISTANCE = 2.2;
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

  constructor(private readonly world: World) {
    const { map } = world;
    this.exits = placesOf(map).filter(({ x, y }) => tileAt(map, x, y) === Tile.EXIT);
  }

  decide(): Command {
    const { world } = this;
    const { player } = world.state;
    const weapon = bestWeapon(player);
    const range = Math.min(FIRING_DISTANCE, WEAPONS[weapon].range);
    const [target] = world
      .livingEnemies()
      .filter((enemy) => distanceBetween(enemy, player) < range && world.canSee(player, enemy))
      .sort((a, b) => distanceBetween(a, player) - distanceBetween(b, player));
    return { ...STAND_STILL, weapon, ...(target ? this.fight(target) : this.travel()) };
  }

  private fight(target: Enemy): Partial<Command> {
    const { player, missiles, steps } = this.world.state;
    const turn = this.turnTo(target);
    const isCrowded = !isMelee(player.weapon) && distanceBetween(target, player) < RETREAT_DISTANCE;
    const side = steps % 150 < 75 ? 1 : -1;
    return {
      turn,
      fires: enemyInSights(this.world, player.direction + turn) !== undefined,
      forward: isCrowded ? -1 : 0,
      right: missiles.length > 0 ? side : 0,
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

  /** To the nearest enemy or useful item; to the exit when no enemy is left. */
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
    const enemies = world.livingEnemies();
    const wanted = state.items.filter((item) => this.wants(item));
    const goals = [...(enemies.length > 0 ? enemies : this.exits), ...wanted];
    return walkingDistances({ width, height, blocks }, goals);
  }

  private wants({ type }: Item): boolean {
    const { player, difficulty } = this.world.state;
    if (type === ItemType.HEALTH_SMALL || type === ItemType.HEALTH_LARGE) {
      return player.health < 0.7 * DIFFICULTIES[difficulty].health;
    }
    if (type === ItemType.AMMO) {
      return player.weapons.some((each) => (player.ammo[each] ?? 0) < WEAPONS[each].maxAmmo);
    }
    return type !== ItemType.TREASURE;
  }
}
