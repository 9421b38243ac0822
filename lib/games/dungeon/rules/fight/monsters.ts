import { floor, max, min, round } from '@/lib/engine/math';
import { MONSTERS } from '../../content/monsters';
import { FINAL_DEPTH } from '../depth';
import { isInside, roomAt } from '../floor/level';
import { bearing, distance, isClear, nearest, pointOf } from '../geometry';
import { spill } from '../items/ground';
import { rollMonsterDrop } from '../items/loot';
import { heroFactor } from '../items/stats';
import { liftCurses } from '../shrines';
import type { Hero, Monster } from '../state';
import { ticks } from '../time';
import { livingHeroes, newId, type World } from '../world';
import { wound } from './blows';
import { afterAttack, afterDeath, paceOf, stepElite } from './elites';
import { clockOf, drift, walk } from './gaits';
import { attackOf, perform, spawnBrood } from './moves';
import { onKill } from './perk-deeds';
import { byMonster, chooseTarget, keepWatch } from './senses';

/** An unaware monster looks about this often. */
const WATCH_TICKS = 8;
const BURN = { everyTicks: 30, damage: 3 };
const ELITE_SOULS = 4;
const PHASE_PAUSE = ticks(1.2);
/** After this long without getting near enough, a monster tries its next attack. */
const PATIENCE = ticks(2);

export function stepMonsters(world: World): void {
  const heroes = livingHeroes(world);
  const { tick, floor: here } = world.run;
  for (const monster of here.monsters) {
    const target = chooseTarget(world, monster, heroes);
    if (!target || monster.health <= 0) {
      continue;
    }
    if (monster.stance !== 'unaware') {
      act(world, monster, target);
      drift(world, monster);
      stepElite(world, monster);
    } else if (clockOf(monster, tick) % WATCH_TICKS === 0) {
      for (const hero of heroes) {
        keepWatch(world, monster, hero);
      }
    }
    if (monster.burnUntil > tick && clockOf(monster, tick) % BURN.everyTicks === 0) {
      wound(world, monster, BURN.damage * world.scaling.health, monster.aim);
    }
  }
}

function takeStance({ run }: World, monster: Monster, stance: Monster['stance']): void {
  monster.stance = stance;
  monster.stanceAt = run.tick;
}

function act(world: World, monster: Monster, target: Hero): void {
  const { tick } = world.run;
  advancePhase(world, monster);
  const attack = attackOf(monster);

  if (monster.stance === 'moving') {
    approach(world, monster, target);
  } else if (monster.stance === 'windup' && tick - monster.stanceAt >= ticks(attack.windup)) {
    takeStance(world, monster, 'attacking');
  }
  if (
    monster.stance === 'attacking' &&
    perform(world, monster, attack.move, target, tick - monster.stanceAt)
  ) {
    takeStance(world, monster, 'moving');
    monster.attackAt = tick + ticks(attack.rest / world.scaling.speed / paceOf(monster));
    monster.turn++;
    afterAttack(world, monster);
  }
}

function approach(world: World, monster: Monster, target: Hero): void {
  const { tick } = world.run;
  monster.aim = bearing(monster, target);
  if (
    monster.attackAt <= tick &&
    distance(monster, target) <= attackOf(monster).within &&
    isClear(world.level.air, monster, target)
  ) {
    takeStance(world, monster, 'windup');
    world.events.push({ ...byMonster(monster), type: 'announced' });
    return;
  }
  if (tick > monster.attackAt && (tick - monster.attackAt) % PATIENCE === 0) {
    monster.turn++;
  }
  walk(world, monster, target);
}

function advancePhase(world: World, monster: Monster): void {
  const { length } = MONSTERS[monster.type].phases;
  const phase = min(length - 1, floor((1 - monster.health / monster.maxHealth) * length));
  if (phase > monster.phase) {
    monster.phase = phase;
    monster.turn = 0;
    monster.attackAt = world.run.tick + PHASE_PAUSE;
    takeStance(world, monster, 'moving');
    world.events.push({ ...byMonster(monster), type: 'enraged' });
  }
}

export function clearTheDead(world: World): void {
  const { floor: here } = world.run;
  const dead = here.monsters.filter(({ health }) => health <= 0);
  if (dead.length > 0) {
    here.monsters = here.monsters.filter(({ health }) => health > 0);
  }
  for (const monster of dead) {
    leaveRemains(world, monster);
  }
}

function leaveRemains(world: World, monster: Monster): void {
  const { run, random, scaling } = world;
  const { souls, trait } = MONSTERS[monster.type];
  const hero = nearest(monster, livingHeroes(world));
  world.events.push({ ...byMonster(monster), type: 'killed', elite: monster.elite });

  // Rounded by lot, so that small bonuses count on small souls too.
  const worth =
    souls *
    (monster.elite ? ELITE_SOULS : 1) *
    scaling.souls *
    (hero ? heroFactor(hero, run.tick, 'souls') : 1);
  if (!run.daily) {
    run.floor.souls.push({
      ...pointOf(monster),
      value: max(1, round(worth + random.between(-0.5, 0.5))),
      freedAt: run.tick,
    });
  }
  if (hero) {
    hero.kills++;
    if (random.chance(scaling.drops * heroFactor(hero, run.tick, 'luck')) || monster.elite) {
      spill(world, monster, [rollMonsterDrop(world)], 0.3);
    }
  }
  afterDeath(world, monster);
  // A blow turns a monster on whoever dealt it, so its target is its killer.
  onKill(world, run.heroes[monster.target] ?? (run.heroes[0] as Hero), monster);
  if (trait === 'splits') {
    spawnBrood(world, monster, 2);
  } else if (trait === 'boss') {
    rewardVictory(world, monster);
  } else if (trait === 'lesserBoss') {
    const { side } = world.level;
    const lair = roomAt(side, monster);
    endFight(world, (other) => isInside(side, lair, other));
  }
}

/** A boss takes its shots, its brood and the heroes' curses with it. */
function endFight(world: World, isFollower: (monster: Monster) => boolean): void {
  const { floor: here, heroes } = world.run;
  here.monsterBullets = [];
  here.hazards = [];
  for (const monster of here.monsters.filter(isFollower)) {
    monster.health = 0;
  }
  for (const hero of heroes) {
    liftCurses(world, hero);
  }
}

function rewardVictory(world: World, boss: Monster): void {
  const { run } = world;
  endFight(world, () => true);
  run.floor.chests.push({ ...pointOf(boss), id: newId(world), isRich: true, isOpen: false });
  spill(world, boss, [{ kind: 'key' }], 1.6);
  if (run.daily || run.depth === FINAL_DEPTH) {
    run.status = 'won';
    world.events.push({ ...pointOf(boss), type: 'won' });
  }
}
