import { clamp, max, min, round } from '@/lib/engine/math';
import { WOUNDED_PERCENT } from '../../content/vocabulary';
import { type Arena, notify, OVERTIME_TICK, type School } from './arena';
import type { Fighter } from './fighter';

const OVERTIME_DAMAGE_FACTOR = 2;
const MAX_GUARD_PERCENT = 75;
/** Negative defence raises damage, by a third at most. */
const LOWEST_DEFENCE = -25;
const MANA_PER_RAW_DAMAGE = 0.01;
const MANA_PER_DAMAGE_TAKEN = 0.07;
const MAX_MANA_PER_HIT = 42.5;

export function hurt(
  arena: Arena,
  source: Fighter,
  victim: Fighter,
  raw: number,
  school: School,
  isCrit = false,
): void {
  if (victim.health <= 0) {
    return;
  }
  const { stats } = victim;
  const defence = max(LOWEST_DEFENCE, school === 'physical' ? stats.armour : stats.resist);
  const factor =
    max(0, 1 + source.stats.damage / 100) *
    (1 - min(stats.guard, MAX_GUARD_PERCENT) / 100) *
    (arena.tick >= OVERTIME_TICK ? OVERTIME_DAMAGE_FACTOR : 1);
  const amount = round((raw * factor * 100) / (100 + defence));
  const absorbed = min(victim.shield, amount);
  const lost = min(victim.health, amount - absorbed);

  victim.shield -= absorbed;
  victim.health -= lost;
  victim.tally.taken += absorbed + lost;
  source.tally[school] += absorbed + lost;
  arena.events?.push({ type: 'hurt', tick: arena.tick, who: victim.index, amount, school, isCrit });
  gainMana(
    arena,
    victim,
    min(MAX_MANA_PER_HIT, raw * MANA_PER_RAW_DAMAGE + amount * MANA_PER_DAMAGE_TAKEN),
  );
  if (source.stats.drain > 0) {
    restore(arena, source, source, ((absorbed + lost) * source.stats.drain) / 100);
  }

  if (victim.health === 0) {
    fall(arena, victim, source);
  } else if (!victim.wasWounded && victim.health * 100 < victim.fullHealth * WOUNDED_PERCENT) {
    victim.wasWounded = true;
    notify(arena, victim, 'wounded');
  }
}

export function restore(arena: Arena, source: Fighter, patient: Fighter, health: number): void {
  const amount = min(round(health), patient.fullHealth - patient.health);
  if (patient.health > 0 && amount > 0) {
    patient.health += amount;
    source.tally.support += amount;
    arena.events?.push({ type: 'healed', tick: arena.tick, who: patient.index, amount });
  }
}

/** The mana that fighting brings, of which none comes just after a cast. */
export function gainMana(arena: Arena, fighter: Fighter, amount: number): void {
  if (arena.tick >= fighter.manaLockedUntil) {
    changeMana(fighter, amount);
  }
}

export function changeMana(fighter: Fighter, amount: number): void {
  fighter.mana = clamp(fighter.mana + amount, 0, fighter.creature.ability.mana);
}

function fall(arena: Arena, victim: Fighter, killer: Fighter): void {
  // A new list, because an effect may be walking through the old one.
  arena.teams[victim.side] = arena.teams[victim.side].filter((fighter) => fighter !== victim);
  arena.isTaken[victim.cell] = false;
  arena.events?.push({ type: 'death', tick: arena.tick, who: victim.index });
  notify(arena, victim, 'death');
  notify(arena, killer, 'kill');
}
