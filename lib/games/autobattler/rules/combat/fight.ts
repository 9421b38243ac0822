import { clamp } from '@/lib/engine/math';
import type { Lineup, Outcome } from '../state';
import { nearestEnemy } from './aims';
import { type Arena, LAST_TICK, notify, OVERTIME_TICK, openArena, TICKS_PER_SECOND } from './arena';
import { expireBuffs, runSteps } from './effects';
import { attackOf, type Fighter, rangeOf } from './fighter';
import { gainMana, hurt } from './harm';
import { distance } from './hexes';
import { advance } from './movement';

const MANA_PER_ATTACK = 10;
const CAST_TICKS = 3;
const MANA_LOCK_TICKS = TICKS_PER_SECOND;
const OVERTIME_SPEED_FACTOR = 2;
const SLOWEST_ATTACKS_PER_SECOND = 0.2;
const FASTEST_ATTACKS_PER_SECOND = 5;

export interface Verdict {
  /** For side 0. */
  readonly outcome: Outcome;
  readonly survivors: readonly [number, number];
  readonly ticks: number;
}

export function simulate(
  lineups: readonly [Lineup, Lineup],
  seed: number,
  rules?: number,
): Verdict {
  const arena = openArena(lineups, seed, undefined, rules);
  while (!isOver(arena)) {
    runTick(arena);
  }
  return verdictOf(arena);
}

export function isOver({ teams, tick }: Arena): boolean {
  return teams[0].length === 0 || teams[1].length === 0 || tick >= LAST_TICK;
}

export function verdictOf({ teams, tick }: Arena): Verdict {
  const survivors = [teams[0].length, teams[1].length] as const;
  const decided = survivors[0] > 0 ? 'won' : 'lost';
  return {
    outcome: survivors[0] > 0 === survivors[1] > 0 ? 'drawn' : decided,
    survivors,
    ticks: tick,
  };
}

export function runTick(arena: Arena): void {
  if (arena.tick === 0) {
    begin(arena);
  }
  arena.tick++;
  const isFullSecond = arena.tick % TICKS_PER_SECOND === 0;
  for (const fighter of arena.order) {
    if (fighter.health > 0 && fighter.buffs.length > 0) {
      expireBuffs(arena, fighter);
    }
    if (fighter.health > 0 && isFullSecond) {
      passSecond(arena, fighter);
    }
    if (
      fighter.health > 0 &&
      arena.tick >= fighter.busyUntil &&
      arena.tick >= fighter.stunnedUntil
    ) {
      takeTurn(arena, fighter);
    }
    if (arena.reactions.length > 0) {
      react(arena);
    }
  }
}

export function attacksPerSecond({ creature, stats }: Fighter): number {
  const speed = creature.body.attacksPerSecond * (1 + stats.speed / 100);
  return clamp(speed, SLOWEST_ATTACKS_PER_SECOND, FASTEST_ATTACKS_PER_SECOND);
}

/** Leaps come last, so that a perk for neighbours reaches those who were placed there. */
function begin(arena: Arena): void {
  for (const fighter of arena.order) {
    notify(arena, fighter, 'start');
  }
  const moves = ({ steps }: Arena['reactions'][number]) =>
    steps.filter((step) => 'move' in step).length;
  arena.reactions.sort((a, b) => moves(a) - moves(b));
  react(arena);
}

function react(arena: Arena): void {
  // The list may grow on the way: a keg's blast can set off another.
  for (const reaction of arena.reactions) {
    runSteps(arena, reaction, false);
  }
  arena.reactions.length = 0;
}

function passSecond(arena: Arena, fighter: Fighter): void {
  gainMana(arena, fighter, fighter.stats.manaFlow);
  notify(arena, fighter, 'second');
  const { burn } = fighter;
  if (burn) {
    fighter.burn = --burn.secondsLeft > 0 ? burn : null;
    hurt(arena, burn.source, fighter, burn.amount, 'magic');
  }
}

/** A fighter keeps its target while that lives and is in range, and otherwise takes the nearest. */
function takeTurn(arena: Arena, fighter: Fighter): void {
  if (!isInReach(fighter, fighter.target)) {
    fighter.target = nearestEnemy(arena, fighter);
  }
  const { target } = fighter;
  if (!target) {
    return;
  }
  if (!isInReach(fighter, target)) {
    advance(arena, fighter);
  } else if (fighter.mana >= fighter.creature.ability.mana) {
    cast(arena, fighter);
  } else {
    const haste = arena.tick >= OVERTIME_TICK ? OVERTIME_SPEED_FACTOR : 1;
    fighter.swing += (attacksPerSecond(fighter) * haste) / TICKS_PER_SECOND;
    if (fighter.swing >= 1) {
      fighter.swing--;
      attack(arena, fighter, target);
    }
  }
}

function isInReach(fighter: Fighter, enemy: Fighter | null): boolean {
  return (
    enemy !== null && enemy.health > 0 && distance(fighter.cell, enemy.cell) <= rangeOf(fighter)
  );
}

function attack(arena: Arena, fighter: Fighter, target: Fighter): void {
  const { tick, random, events } = arena;
  events?.push({ type: 'attack', tick, who: fighter.index, whom: target.index });
  gainMana(arena, fighter, MANA_PER_ATTACK);
  if (target.stats.dodge > 0 && random.chance(target.stats.dodge / 100)) {
    events?.push({ type: 'dodge', tick, who: target.index });
    return;
  }
  const isCrit = random.chance(fighter.stats.crit / 100);
  const factor = isCrit ? 1 + fighter.stats.critDamage / 100 : 1;
  hurt(arena, fighter, target, attackOf(fighter) * factor, 'physical', isCrit);
  notify(arena, fighter, 'attack');
  notify(arena, target, 'struck', fighter);
}

function cast(arena: Arena, fighter: Fighter): void {
  arena.events?.push({ type: 'cast', tick: arena.tick, who: fighter.index });
  fighter.mana = 0;
  fighter.manaLockedUntil = arena.tick + MANA_LOCK_TICKS;
  fighter.busyUntil = arena.tick + CAST_TICKS;
  runSteps(arena, { fighter, steps: fighter.creature.ability.steps, attacker: null }, true);
  notify(arena, fighter, 'cast');
}
