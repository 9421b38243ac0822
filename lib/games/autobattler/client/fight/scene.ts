import { easeOut } from '@/lib/canvas/easing';
import { clamp, mix } from '@/lib/engine/math';
import type { FightEvent } from '../../rules/combat/arena';
import type { Fighter } from '../../rules/combat/fighter';
import { STEP_TICKS } from '../../rules/combat/movement';
import { REALMS, realmOf } from '../art/palette';
import { centreOfCell } from '../layout';
import type { Condition, Recording } from './recording';

// A scene follows from the recording and the time alone, so any speed shows the same fight. Times
// are ticks, and an event's age is negative while it is still to come.

/** Shots and lunges set out this long before they land. */
export const LEAD_TICKS = 2.5;
export const AFTERGLOW_TICKS = 10;
const FALL_TICKS = 4;
const FLASH_TICKS = 1.6;
const LUNGE_HEXES = 0.34;

export interface Actor {
  readonly fighter: Fighter;
  readonly condition: Condition;
  /** Its realm's light, for shots and spells. */
  readonly colour: string;
  x: number;
  y: number;
  /** Above the floor, in hexes' widths. */
  lift: number;
  scale: number;
  opacity: number;
  flash: number;
  /** The health lost a moment ago, which the bar still shows. */
  freshLoss: number;
}

export interface Scene {
  readonly time: number;
  readonly actors: readonly Actor[];
  readonly events: readonly FightEvent[];
}

export function sceneAt({ fighters, conditions, events }: Recording, time: number): Scene {
  const tick = clamp(Math.floor(time), 0, conditions.length - 1);
  const actors = (conditions[tick] ?? []).flatMap((condition, index) => {
    const fighter = fighters[index];
    return fighter ? actorOf(fighter, condition) : [];
  });
  const near = events
    .slice(
      Math.max(0, Math.ceil(time - AFTERGLOW_TICKS)),
      Math.max(0, Math.floor(time + LEAD_TICKS) + 1),
    )
    .flat();
  for (const shape of [place, pose]) {
    for (const event of near) {
      const actor = actors[event.who];
      if (actor) {
        shape(actor, event, time - event.tick, actors);
      }
    }
  }
  return { time, actors, events: near };
}

export function isMelee({ fighter }: Actor): boolean {
  return fighter.creature.body.range === 1;
}

function actorOf(fighter: Fighter, condition: Condition): Actor {
  const [colour] = REALMS[realmOf(fighter.unit.kind)];
  const opacity = condition.health > 0 ? 1 : 0;
  const { x, y } = centreOfCell(condition.cell);
  return {
    fighter,
    condition,
    colour,
    x,
    y,
    lift: 0,
    scale: 1,
    opacity,
    flash: 0,
    freshLoss: 0,
  };
}

function place(actor: Actor, event: FightEvent, age: number): void {
  if (event.type !== 'step' && event.type !== 'leap') {
    return;
  }
  const isLeap = event.type === 'leap';
  const share = isLeap ? (age + LEAD_TICKS) / (LEAD_TICKS + 1) : age / STEP_TICKS;
  if (share >= 0 && share < 1) {
    const [from, to] = [centreOfCell(event.from), centreOfCell(event.to)];
    actor.x = mix(from.x, to.x, share);
    actor.y = mix(from.y, to.y, share);
    actor.lift = Math.sin(share * Math.PI) * (isLeap ? 0.8 : 0.12);
  }
}

function pose(actor: Actor, event: FightEvent, age: number, actors: readonly Actor[]): void {
  const swell = Math.max(0, 1 - Math.abs(age) / LEAD_TICKS);
  if (event.type === 'attack') {
    const target = actors[event.whom] ?? actor;
    const angle = Math.atan2(target.y - actor.y, target.x - actor.x);
    const reach = isMelee(actor)
      ? swell ** 2 * LUNGE_HEXES
      : Math.max(0, 1 - Math.abs(age + 1.5)) * -0.08;
    actor.x += Math.cos(angle) * reach;
    actor.y += Math.sin(angle) * reach;
  } else if (event.type === 'cast') {
    actor.scale += swell * 0.26;
    actor.lift += swell * 0.14;
  } else if (event.type === 'hurt' && age >= 0) {
    const weight = Math.min(1, (event.amount / actor.fighter.fullHealth) * 7);
    actor.flash = Math.max(actor.flash, (1 - age / FLASH_TICKS) * weight);
    actor.freshLoss += event.amount * Math.max(0, 1 - age / 5);
  } else if (event.type === 'death' && age >= 0) {
    actor.opacity = Math.max(0, 1 - age / FALL_TICKS);
    actor.scale *= 1 - easeOut(age / FALL_TICKS) * 0.4;
  }
}
