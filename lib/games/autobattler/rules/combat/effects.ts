import { max, round } from '@/lib/engine/math';
import { atStars } from '../../content/creature';
import type { Effect } from '../../content/vocabulary';
import { aimAt } from './aims';
import { type Arena, type Reaction, TICKS_PER_SECOND } from './arena';
import { attackOf, type Fighter, type TimedBuff } from './fighter';
import { changeMana, hurt, restore } from './harm';
import { bringBeside } from './movement';

/** Only an ability's amounts grow with stars and ability power; a perk's are as written. */
export function runSteps(
  arena: Arena,
  { fighter, steps, attacker }: Reaction,
  isAbility: boolean,
): void {
  for (const step of steps) {
    const receivers = aimAt(arena, fighter, step.aim, attacker);
    if ('move' in step) {
      close(arena, fighter, receivers[0], step.move);
      continue;
    }
    arena.events?.push({
      type: 'spell',
      tick: arena.tick,
      who: fighter.index,
      aim: step.aim,
      whom: receivers.map(({ index }) => index),
      effect: step.effects[0]?.kind ?? 'buff',
      isAbility,
    });
    for (const receiver of receivers) {
      for (const effect of step.effects) {
        apply(arena, fighter, receiver, effect, isAbility);
      }
    }
  }
}

export function expireBuffs(arena: Arena, fighter: Fighter): void {
  if (fighter.buffs.some(({ until }) => until <= arena.tick)) {
    for (const { effect } of fighter.buffs.filter(({ until }) => until <= arena.tick)) {
      fighter.stats[effect.stat] -= effect.amount;
    }
    fighter.buffs = fighter.buffs.filter(({ until }) => until > arena.tick);
  }
}

function close(
  arena: Arena,
  fighter: Fighter,
  enemy: Fighter | undefined,
  move: 'leap' | 'pull',
): void {
  if (!enemy) {
    return;
  }
  fighter.target = enemy;
  if (move === 'leap') {
    bringBeside(arena, fighter, enemy);
  } else {
    bringBeside(arena, enemy, fighter);
  }
}

function apply(
  arena: Arena,
  source: Fighter,
  receiver: Fighter,
  effect: Effect,
  isAbility: boolean,
): void {
  switch (effect.kind) {
    case 'magic':
      hurt(arena, source, receiver, grown(effect.amount, source, isAbility), 'magic');
      break;
    case 'strike':
      hurt(arena, source, receiver, (attackOf(source) * effect.amount) / 100, 'physical');
      break;
    case 'heal':
      restore(arena, source, receiver, grown(effect.amount, source, isAbility));
      break;
    case 'mend':
      restore(arena, source, receiver, (receiver.fullHealth * effect.amount) / 100);
      break;
    case 'shield':
      addShield(arena, source, receiver, grown(effect.amount, source, isAbility));
      break;
    case 'mana':
      changeMana(receiver, effect.amount);
      break;
    case 'stun':
      receiver.stunnedUntil = max(receiver.stunnedUntil, ticksFromNow(arena, effect.seconds));
      break;
    case 'burn':
      ignite(source, receiver, grown(effect.amount, source, isAbility), effect.seconds);
      break;
    case 'buff':
      addBuff(arena, receiver, effect);
      break;
  }
}

function grown(amount: number, { unit, stats }: Fighter, isAbility: boolean): number {
  return isAbility
    ? round(atStars(amount, 'ability', unit.stars) * (1 + stats.power / 100))
    : amount;
}

function ticksFromNow({ tick }: Arena, seconds: number): number {
  return tick + round(seconds * TICKS_PER_SECOND);
}

function addShield(arena: Arena, source: Fighter, receiver: Fighter, amount: number): void {
  receiver.shield += amount;
  source.tally.support += amount;
  arena.events?.push({ type: 'shielded', tick: arena.tick, who: receiver.index, amount });
}

/** Only the fiercer of two fires burns. */
function ignite(source: Fighter, receiver: Fighter, amount: number, seconds: number): void {
  if (amount >= (receiver.burn?.amount ?? 0)) {
    receiver.burn = { source, amount, secondsLeft: seconds };
  }
}

function addBuff(arena: Arena, receiver: Fighter, effect: TimedBuff['effect']): void {
  if (effect.seconds !== undefined) {
    const until = ticksFromNow(arena, effect.seconds);
    const running = receiver.buffs.find((buff) => buff.effect === effect);
    if (running) {
      running.until = until;
      return;
    }
    receiver.buffs.push({ effect, until });
  }
  receiver.stats[effect.stat] += effect.amount;
}
