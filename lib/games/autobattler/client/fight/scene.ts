import { easeOut } from '@/lib/canvas/easing';
import { clamp, mix } from '@/lib/engine/math';
import { type FightEvent, TICKS_PER_SECOND } from '../../rules/combat/arena';
import type { Fighter } from '../../rules/combat/fighter';
import { STEP_TICKS } from '../../rules/combat/movement';
import { REALMS, realmOf } from '../art/palette';
import { cast, fall, flinch, idle, type Pose, shoot, strike, walk } from '../creatures/poses';
import { type Gait, rigOf } from '../creatures/rig';
import { centreOfCell, type Point, type Projection } from '../layout';
import type { Condition, Recording } from './recording';

// A scene follows from the recording and the time alone, so any speed shows the same fight. Times
// are ticks, and an event's age is negative while it is still to come. Lengths are figures' widths.

/** Shots and lunges set out this long before they land. */
export const LEAD_TICKS = 2.5;
const AFTERGLOW_TICKS = 14;
/** For how long after its ability a caster stands out. */
export const CAST_TICKS = 9;
/** From the middle of a hex up to that of the creature on it. */
export const CHEST = 0.32;
const FALL_TICKS = 3.5;
const FADE_TICKS = 4;
const FLINCH_TICKS = 2.4;
const LUNGE = 0.3;

export interface Actor {
  readonly fighter: Fighter;
  readonly condition: Condition;
  /** Its realm's light, for shots and spells. */
  readonly colour: string;
  readonly gait: Gait;
  readonly pose: Pose;
  /** Of its base. */
  x: number;
  y: number;
  /** From its base to the creature, which leaves it to lunge and leap. */
  shiftX: number;
  shiftY: number;
  /** 1 for right, -1 for left. */
  facing: number;
  scale: number;
  opacity: number;
  flash: number;
  /** From 0 to 1, while it uses its ability. */
  casting: number;
  /** The health lost a moment ago, which the bar still shows. */
  freshLoss: number;
}

export interface Scene {
  readonly time: number;
  readonly projection: Projection;
  readonly actors: readonly Actor[];
  readonly events: readonly FightEvent[];
}

const gaits = new WeakMap<Fighter, Gait>();

export function sceneAt(recording: Recording, time: number, projection: Projection): Scene {
  const { fighters, conditions, events } = recording;
  const tick = clamp(Math.floor(time), 0, conditions.length - 1);
  const actors = (conditions[tick] ?? []).flatMap((condition, index) => {
    const fighter = fighters[index];
    return fighter ? actorOf(fighter, condition, time, projection) : [];
  });
  const near = events
    .slice(
      Math.max(0, Math.ceil(time - AFTERGLOW_TICKS)),
      Math.max(0, Math.floor(time + LEAD_TICKS) + 1),
    )
    .flat();
  const scene = { time, projection, actors, events: near };
  for (const shape of [place, act]) {
    for (const event of near) {
      const actor = actors[event.who];
      if (actor) {
        shape(actor, event, time - event.tick, scene);
      }
    }
  }
  return scene;
}

export function isMelee({ fighter }: Actor): boolean {
  return fighter.creature.body.range === 1;
}

export function chestOf({ x, y, shiftX, shiftY }: Actor): Point {
  return { x: x + shiftX, y: y + shiftY - CHEST };
}

export function pointOfCell(cell: number, { across, down }: Projection): Point {
  const { x, y } = centreOfCell(cell);
  return { x: x * across, y: y * down };
}

function actorOf(
  fighter: Fighter,
  condition: Condition,
  time: number,
  projection: Projection,
): Actor {
  const [colour] = REALMS[realmOf(fighter.unit.kind)];
  const gait = gaits.get(fighter) ?? rigOf(fighter.unit.kind).gait;
  gaits.set(fighter, gait);
  // Each has a rhythm of its own, or the team would breathe and blink as one.
  const pose = idle(gait, time / TICKS_PER_SECOND + 1 + fighter.index * 1.37);
  if (condition.isStunned) {
    pose.eyes = 'out';
    pose.lean = Math.sin(time * 0.7) * 0.1;
  }
  const { x, y } = pointOfCell(condition.cell, projection);
  return {
    fighter,
    condition,
    colour,
    gait,
    pose,
    x,
    y,
    shiftX: 0,
    shiftY: 0,
    facing: fighter.side === 0 ? 1 : -1,
    scale: 1,
    opacity: condition.health > 0 ? 1 : 0,
    flash: 0,
    casting: 0,
    freshLoss: 0,
  };
}

function face(actor: Actor, across: number): void {
  actor.facing = Math.abs(across) > 0.1 ? Math.sign(across) : actor.facing;
}

function place(actor: Actor, event: FightEvent, age: number, { projection }: Scene): void {
  if (event.type !== 'step' && event.type !== 'leap') {
    return;
  }
  const isLeap = event.type === 'leap';
  const share = isLeap ? (age + LEAD_TICKS) / (LEAD_TICKS + 1) : age / STEP_TICKS;
  if (share >= 0 && share < 1) {
    const [from, to] = [pointOfCell(event.from, projection), pointOfCell(event.to, projection)];
    actor.x = mix(from.x, to.x, share);
    actor.y = mix(from.y, to.y, share);
    actor.shiftY = isLeap ? -Math.sin(share * Math.PI) * 0.8 : 0;
    face(actor, to.x - from.x);
    walk(actor.pose, actor.gait, share);
  }
}

function act(actor: Actor, event: FightEvent, age: number, { actors }: Scene): void {
  const { pose } = actor;
  if (event.type === 'attack') {
    attack(actor, actors[event.whom] ?? actor, age);
  } else if (event.type === 'cast' && age < CAST_TICKS) {
    actor.casting = clamp(Math.min(1 + age / LEAD_TICKS, (CAST_TICKS - age) / 3), 0, 1);
    actor.scale += actor.casting * 0.1;
    cast(pose, actor.casting);
  } else if (event.type === 'hurt' && age >= 0) {
    const weight = Math.min(1, (event.amount / actor.fighter.fullHealth) * 9);
    const strength = Math.max(0, 1 - age / FLINCH_TICKS) * weight;
    flinch(pose, Math.max(0, strength - actor.flash));
    actor.flash = Math.max(actor.flash, strength);
    actor.freshLoss += event.amount * Math.max(0, 1 - age / 5);
  } else if (event.type === 'death' && age >= 0) {
    const share = easeOut(age / FALL_TICKS);
    fall(pose, share);
    actor.shiftX = actor.facing * share * 0.3;
    actor.casting = 0;
    actor.opacity = clamp(1 - (age - FALL_TICKS) / FADE_TICKS, 0, 1);
  }
}

function attack(actor: Actor, target: Actor, age: number): void {
  const phase = age / LEAD_TICKS;
  face(actor, target.x - actor.x);
  if (phase >= 1) {
    return;
  }
  if (isMelee(actor)) {
    const angle = Math.atan2(target.y - actor.y, target.x - actor.x);
    const reach = (1 - Math.abs(phase)) ** 2 * LUNGE;
    actor.shiftX += Math.cos(angle) * reach;
    actor.shiftY += Math.sin(angle) * reach;
    strike(actor.pose, phase);
  } else {
    shoot(actor.pose, Math.max(0, 1 - Math.abs(phase + 0.5) * 2));
  }
}
