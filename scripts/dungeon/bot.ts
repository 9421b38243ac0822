// Plays with the inputs and commands that a player has. It knows the floor's map, but aims
// imperfectly, decides only five times a second, takes perks at random, and never crafts or prays.

import { createRandom, type Random } from '../../lib/engine/random';
import type { ClassId } from '../../lib/games/dungeon/content/classes';
import type { Difficulty } from '../../lib/games/dungeon/content/difficulties';
import { MONSTERS } from '../../lib/games/dungeon/content/monsters';
import { perksOffered } from '../../lib/games/dungeon/rules/builds';
import {
  applyCommand,
  commandFor,
  type Thing,
  thingsOf,
} from '../../lib/games/dungeon/rules/commands';
import { Trails } from '../../lib/games/dungeon/rules/fight/trails';
import { isInside } from '../../lib/games/dungeon/rules/floor/level';
import {
  ahead,
  bearing,
  distance,
  fits,
  isClear,
  nearest,
} from '../../lib/games/dungeon/rules/geometry';
import { Button, type HeroInput, quantise } from '../../lib/games/dungeon/rules/input';
import { canReceive, isInReach } from '../../lib/games/dungeon/rules/items/ground';
import { activeWeapon, weaponStats } from '../../lib/games/dungeon/rules/items/stats';
import { newProfile, startRun } from '../../lib/games/dungeon/rules/run';
import type { Hero, Monster, Point } from '../../lib/games/dungeon/rules/state';
import { step } from '../../lib/games/dungeon/rules/step';
import { ticks } from '../../lib/games/dungeon/rules/time';
import { partnerOf, type World } from '../../lib/games/dungeon/rules/world';
import { isWanted, type Order, shop, tidyUp } from './bot-chores';

const THINK_TICKS = ticks(0.2);
/** In radians, to either side. */
const AIM_ERROR = 0.12;
/** The share of the dangers about to land that it rolls away from. */
const ALERTNESS = 0.4;
const FIGHT_DISTANCE = 8;
const SKILL_DISTANCE = 4.5;
const GIVE_UP_TICKS = ticks(20 * 60);

export class Bot {
  private readonly random: Random;
  private trails: Trails | undefined;
  private depth = -1;
  /** Its trails hold only while the same gates and walls stand. */
  private layout = '';
  private hasShopped = false;
  private foe: Monster | undefined;
  /** Its last foe. It follows one that has gone out of sight, or it might dither at a corner. */
  private quarry: Monster | undefined;
  /** Where it walks while no foe is in range. */
  private goal: Point | undefined;
  private side = 1;
  private aimError = 0;

  constructor(
    private readonly world: World,
    private readonly hero: Hero,
    private readonly order: Order = (command) => applyCommand(world, 0, command),
  ) {
    this.random = createRandom(world.run.seed, 'bot');
  }

  /** Gives any commands that are due, and returns this tick's input. */
  play(): HeroInput {
    const { world, hero } = this;
    const isThinking = world.run.tick % THINK_TICKS === 0;
    if (isThinking) {
      this.think();
    }
    const weapon = activeWeapon(hero);
    const range = weapon ? weaponStats(weapon, hero).range : 0;
    const foe = this.foe && this.foe.health > 0 ? this.foe : undefined;
    const isInRange = foe && distance(hero, foe) <= range && isClear(world.level.air, hero, foe);
    const heading = isInRange
      ? this.footwork(foe, range)
      : bearing(hero, this.trails?.nextFrom(hero) ?? hero);
    const rolls = isThinking && this.isInDanger() && this.random.chance(ALERTNESS);
    const casts = isThinking && foe && distance(hero, foe) < SKILL_DISTANCE;
    const buttons =
      (casts && hero.skillAt <= world.run.tick ? Button.skill : 0) |
      (isInRange ? Button.attack : 0) |
      (rolls ? Button.roll : 0) |
      (foe ? 0 : Button.reload);
    const aim = foe ? bearing(hero, foe) + this.aimError : heading;
    return quantise(Math.cos(heading), Math.sin(heading), aim, buttons);
  }

  private think(): void {
    const { world, hero } = this;
    const { monsters } = world.run.floor;
    this.aimError = this.random.between(-AIM_ERROR, AIM_ERROR);
    this.foe = nearest(
      hero,
      monsters.filter(
        (monster) =>
          distance(hero, monster) < FIGHT_DISTANCE && isClear(world.level.air, hero, monster),
      ),
    );
    tidyUp(this.order, hero, this.foe !== undefined);
    const perks = perksOffered(world.run, hero);
    if (perks.length > 0) {
      this.order({ type: 'choosePerk', perk: this.random.pick(perks) });
    }
    const partner = partnerOf(world, hero);
    this.quarry = this.foe ?? monsters.find((monster) => monster === this.quarry);
    this.goal =
      this.foe ??
      (partner?.health === 0 ? partner : (this.besieger() ?? this.quarry ?? this.runErrand()));
    const { depth, floor } = world.run;
    const layout = `${depth} ${floor.siege?.room} ${floor.isSecretOpen}`;
    if (this.layout !== layout) {
      this.layout = layout;
      this.trails = new Trails(world.level.ground);
    }
    if (this.depth !== world.run.depth) {
      this.depth = world.run.depth;
      this.hasShopped = false;
    }
    this.trails?.leadTo([this.goal ?? hero]);
  }

  /** In a sealed room: a monster that is out of sight, or its own place until the next wave. */
  private besieger(): Point | undefined {
    const { level, run } = this.world;
    const { siege, monsters } = run.floor;
    return siege
      ? (monsters.find((monster) => isInside(level.side, siege.room, monster)) ?? this.hero)
      : undefined;
  }

  /** Deals with the nearest thing worth a walk, or returns it. The trapdoor comes last. */
  private runErrand(): Point | undefined {
    const { world, hero } = this;
    const { monsters, hasKey } = world.run.floor;
    const errands = thingsOf(world, hero).filter((thing) => this.isWorthAWalk(thing));
    // The trails lead to the hero, so they give the length of each walk.
    const [errand] = errands.sort(
      (one, other) => world.trails.stepsFrom(one) - world.trails.stepsFrom(other),
    );
    if (!errand && !hasKey) {
      return monsters.find(({ type }) => MONSTERS[type].trait === 'boss');
    }
    const thing: Thing = errand ?? { type: 'descend', ...world.level.trapdoor };
    if (!isInReach(world, hero, thing)) {
      return thing;
    }
    if (thing.type === 'trade') {
      shop(this.order, world, hero);
      this.hasShopped = true;
    } else if (thing.type !== 'meet') {
      this.order(commandFor(thing));
    }
    return undefined;
  }

  private isWorthAWalk(thing: Thing): boolean {
    if (thing.type === 'pickUp') {
      return isWanted(this.hero, thing.loot) && canReceive(this.hero, thing.loot);
    }
    return thing.type === 'open' || (thing.type === 'trade' && !this.hasShopped);
  }

  /** Circles the foe, backing off when it is too near, and turns round at a wall. */
  private footwork(foe: Monster, range: number): number {
    const isTooNear = distance(this.hero, foe) < Math.min(4, range * 0.7);
    const heading = bearing(this.hero, foe) + this.side * (isTooNear ? 2.4 : 1.4);
    const { x, y } = ahead(this.hero, heading, 0.5);
    if (!fits(this.world.level.ground, x, y) && this.world.run.tick % THINK_TICKS === 0) {
      this.side *= -1;
    }
    return heading;
  }

  private isInDanger(): boolean {
    const { hero } = this;
    const { monsterBullets, hazards, monsters } = this.world.run.floor;
    return (
      monsterBullets.some((bullet) => distance(bullet, hero) < 1.6) ||
      hazards.some((hazard) => distance(hazard, hero) < hazard.radius) ||
      monsters.some((monster) => monster.stance === 'windup' && distance(monster, hero) < 2.5)
    );
  }
}

/** A new player's run, until death, the win, or arriving below `lastDepth`. */
export function playRun(
  seed: number,
  difficulty: Difficulty,
  lastDepth: number,
  classId: ClassId = 'ranger',
) {
  const world = startRun(seed, difficulty, [{ ...newProfile(), classId }]);
  const { run } = world;
  const bots = run.heroes.map((hero) => new Bot(world, hero));
  let arrivedAt = 0;
  while (
    run.status === 'playing' &&
    run.depth <= lastDepth &&
    run.tick - arrivedAt < GIVE_UP_TICKS
  ) {
    step(
      world,
      bots.map((bot) => bot.play()),
    );
    arrivedAt = world.events.splice(0).some(({ type }) => type === 'descended')
      ? run.tick
      : arrivedAt;
  }
  return { run, isStuck: run.tick - arrivedAt >= GIVE_UP_TICKS };
}
