import { cos, sin } from '@/lib/engine/angles';
import { floor, max, min, round } from '@/lib/engine/math';
import { ENEMIES } from '../content/enemies';
import { ItemType, type Place } from '../content/types';
import { directionTo } from './movement';
import { alert, switchTo } from './senses';
import { type Enemy, isPresent } from './state';
import type { World } from './world';

/** The cosine of half the angle that a shield covers. */
const SHIELD_ARC = 0.45;
/** In tiles per second: a push that stops a charge, and the most that a body is thrown at. */
const STOPPING_PUSH = 3;
const MAX_PUSH = 9;
const DAZED_FACTOR = 2;

export interface Blow {
  readonly damage: number;
  readonly from: Place;
  /** As a weapon's. */
  readonly push: number;
  readonly stagger: number;
  /** The enemy that dealt it, which its victim may turn on. */
  readonly attacker?: Enemy | undefined;
}

export function isShielded(enemy: Enemy, from: Place): boolean {
  const isGuarding = enemy.activity === 'chase' || enemy.activity === 'idle';
  return (
    ENEMIES[enemy.type].hasShield === true &&
    isGuarding &&
    cos(directionTo(enemy, from) - enemy.direction) > SHIELD_ARC
  );
}

export function wound(world: World, enemy: Enemy, blow: Blow): void {
  const { x, y, type, activity } = enemy;
  // A blast also reaches the skulls that have just fallen with their master.
  if (!isPresent(enemy)) {
    return;
  }
  if (activity === 'raging') {
    world.events.push({ kind: 'blocked', x, y });
    return;
  }
  enemy.health = max(
    0,
    enemy.health - round(blow.damage * (activity === 'dazed' ? DAZED_FACTOR : 1)),
  );
  const push = throwBack(enemy, blow);
  if (enemy.health === 0) {
    kill(world, enemy);
    return;
  }
  world.events.push({ kind: 'hit', enemy: type, x, y });
  alert(world, enemy);
  chooseFoe(world, enemy, blow.attacker);

  const { flinch, phases, health } = ENEMIES[type];
  const phase = floor(phases.length * (1 - enemy.health / health));
  const flinches =
    activity === 'charge' ? push >= STOPPING_PUSH : world.random.chance(flinch * blow.stagger);
  if (phase > enemy.phase) {
    enterPhase(world, enemy, phase);
  } else if (flinches && activity !== 'dazed' && activity !== 'rising') {
    switchTo(enemy, 'pain');
  }
}

function throwBack(enemy: Enemy, { from, push }: Blow): number {
  const limited = min(MAX_PUSH, push / ENEMIES[enemy.type].mass);
  const direction = directionTo(from, enemy);
  // Adding 0 turns -0 into 0, as a checkpoint's JSON does.
  enemy.pushX = cos(direction) * limited + 0;
  enemy.pushY = sin(direction) * limited + 0;
  return limited;
}

/** The latest to hurt it has its attention, but a boss is above such quarrels. */
function chooseFoe({ state }: World, enemy: Enemy, attacker: Enemy | undefined): void {
  const quarrels = attacker && attacker.type !== enemy.type && !ENEMIES[enemy.type].isBoss;
  enemy.foe = quarrels ? state.enemies.indexOf(attacker) : null;
}

/** What it sheds carries the player through the next phase. */
function enterPhase({ state, events }: World, enemy: Enemy, phase: number): void {
  const { x, y, type } = enemy;
  enemy.phase = phase;
  enemy.attack = 0;
  switchTo(enemy, 'raging');
  for (const aside of [-0.2, 0.2]) {
    state.items.push({ type: ItemType.AMMO, x: x + aside, y });
  }
  state.items.push({ type: ItemType.HEALTH_SMALL, x, y });
  events.push({ kind: 'raged', enemy: type, x, y });
}

function kill(world: World, enemy: Enemy): void {
  const { enemies, player } = world.state;
  const { x, y, type } = enemy;
  enemy.health = 0;
  switchTo(enemy, 'dead');
  player.score += ENEMIES[type].score;
  world.events.push({ kind: 'killed', enemy: type, x, y });
  for (const servant of servantsOf(enemies, enemy)) {
    kill(world, servant);
  }
}

export function servantsOf(enemies: readonly Enemy[], master: Enemy): Enemy[] {
  const index = enemies.indexOf(master);
  return enemies.filter((each) => each.master === index && isPresent(each));
}

export function hurtPlayer({ state, events }: World, damage: number, from: Place): void {
  state.player.health = max(0, state.player.health - round(damage));
  events.push({ kind: 'hurt', x: from.x, y: from.y });
  if (state.player.health === 0) {
    state.outcome = 'dead';
  }
}
