import { easeOut } from '@/lib/canvas/easing';
import type { Pen } from '@/lib/canvas/surface';
import { mix, range } from '@/lib/engine/math';
import { type Aim, NEARBY_HEXES } from '../../content/vocabulary';
import type { FightEvent } from '../../rules/combat/arena';
import { polygon, stroke, TURN } from '../art/brushes';
import { type Point, ROW_STEP } from '../layout';
import { type Actor, isMelee, LEAD_TICKS, type Scene } from './scene';
import { drawGlow } from './sprites';

type SpellEvent = Extract<FightEvent, { type: 'spell' }>;

const SPELL_TICKS = 5;
const SPARK_TICKS = 2;
const BLESSING_COLOURS: Partial<Record<SpellEvent['effect'], string>> = {
  heal: '#7dffa8',
  mend: '#7dffa8',
  shield: '#bfe4ff',
};

interface Spell {
  readonly caster: Actor;
  readonly receivers: readonly Actor[];
  readonly effect: SpellEvent['effect'];
  /** From 0, as it lands, to 1. */
  readonly share: number;
  /** 1 for an ability, less for an item's or a trait's effect. */
  readonly size: number;
}

/** Shots, blows and spells, as light on top of the units. */
export function drawSpells(pen: Pen, { time, actors, events }: Scene): void {
  for (const event of events) {
    const actor = actors[event.who];
    const age = time - event.tick;
    pen.globalAlpha = 1;
    if (actor && event.type === 'attack') {
      drawAttack(pen, actor, actors[event.whom] ?? actor, age);
    } else if (actor && event.type === 'cast' && Math.abs(age) < LEAD_TICKS) {
      pen.globalAlpha = 0.45 * (1 - Math.abs(age) / LEAD_TICKS);
      drawGlow(pen, actor, 0.9, actor.colour);
    } else if (actor && event.type === 'spell' && age < SPELL_TICKS) {
      drawSpell(
        pen,
        event,
        actor,
        event.whom.flatMap((index) => actors[index] ?? []),
        age,
      );
    }
  }
}

function drawAttack(pen: Pen, attacker: Actor, target: Actor, age: number): void {
  if (age < 0 && !isMelee(attacker)) {
    missile(pen, attacker, target, age, 0.16);
  } else if (age >= 0 && age < SPARK_TICKS) {
    const share = age / SPARK_TICKS;
    pen.globalAlpha = 1 - share;
    const angle = Math.atan2(attacker.y - target.y, attacker.x - target.x);
    polygon(
      pen,
      target.x + Math.cos(angle) * 0.28,
      target.y + Math.sin(angle) * 0.28,
      12,
      0.14 + share * 0.2,
      0.05,
    );
    pen.fillStyle = attacker.colour;
    pen.fill();
  }
}

function drawSpell(
  pen: Pen,
  { aim, effect, isAbility }: SpellEvent,
  caster: Actor,
  receivers: Actor[],
  age: number,
): void {
  const look = LOOKS[aim];
  // Effects that come with every attack would bury the abilities.
  if (!isAbility && (look === hit || aim === 'self')) {
    return;
  }
  if (age >= 0) {
    const size = isAbility ? 1 : 0.5;
    pen.globalAlpha = (1 - (age / SPELL_TICKS) ** 2) * size;
    look(pen, { caster, receivers, effect, share: age / SPELL_TICKS, size });
  } else if (isAbility && (look === hit || look === blast) && !isMelee(caster) && receivers[0]) {
    missile(pen, caster, receivers[0], age, 0.34);
  }
}

function missile(pen: Pen, from: Actor, to: Point, age: number, radius: number): void {
  for (const tail of range(5)) {
    const share = 1 + age / LEAD_TICKS - tail * 0.045;
    if (share > 0) {
      const arc = Math.sin(share * Math.PI) * 0.25;
      drawGlow(
        pen,
        { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) - arc },
        radius * (1 - tail * 0.16),
        from.colour,
      );
    }
  }
}

/** Strokes the current path as a bright core in a coloured haze. */
function shine(pen: Pen, width: number, colour: string): void {
  stroke(pen, width * 2.6, `${colour}44`);
  stroke(pen, width, colour);
  stroke(pen, width * 0.35, '#ffffff');
}

function wave(pen: Pen, { x, y }: Point, radius: number, { share, caster, size }: Spell): void {
  const reached = radius * easeOut(share + 0.08);
  pen.beginPath();
  pen.ellipse(x, y, reached, reached * (ROW_STEP + 0.1), 0, 0, TURN);
  pen.fillStyle = `${caster.colour}22`;
  pen.fill();
  shine(pen, 0.08 * size * (1 - share), caster.colour);
}

function hit(pen: Pen, { caster, receivers, effect, share, size }: Spell): void {
  for (const { x, y } of receivers) {
    drawGlow(pen, { x, y }, size * 0.5 * (1 - share), caster.colour);
    const reach = 0.5 * size * easeOut(share * 2 + 0.2);
    if (effect === 'strike') {
      pen.beginPath();
      for (const claw of [-0.09, 0.09]) {
        pen.moveTo(x + claw + 0.35, y + claw - 0.45);
        pen.lineTo(x + claw + 0.35 - reach * 1.4, y + claw - 0.45 + reach * 1.8);
      }
    } else {
      polygon(pen, x, y, 16, reach * 1.2, reach * 0.6);
    }
    shine(pen, 0.04 * (1 - share), caster.colour);
  }
}

function blast(pen: Pen, spell: Spell): void {
  const { receivers } = spell;
  const middle = (axis: 'x' | 'y') =>
    receivers.reduce((sum, receiver) => sum + receiver[axis], 0) / receivers.length;
  if (receivers.length > 0) {
    wave(pen, { x: middle('x'), y: middle('y') }, 1.35, spell);
    hit(pen, { ...spell, size: spell.size * 0.7 });
  }
}

function nova(hexes: number) {
  return (pen: Pen, spell: Spell) => {
    wave(pen, spell.caster, hexes + 0.4, spell);
    hit(pen, { ...spell, size: spell.size * 0.55 });
  };
}

function beam(pen: Pen, spell: Spell): void {
  const { caster, receivers, share } = spell;
  const away = ({ x, y }: Point) => Math.hypot(x - caster.x, y - caster.y);
  const [end = caster] = receivers.toSorted((a, b) => away(b) - away(a));
  pen.beginPath();
  pen.moveTo(caster.x, caster.y);
  pen.lineTo(mix(caster.x, end.x, 1.2), mix(caster.y, end.y, 1.2));
  shine(pen, 0.2 * (1 - share), caster.colour);
  hit(pen, { ...spell, size: 0.7 });
}

function bolt(pen: Pen, from: Point, to: Point, { share, size, caster }: Spell): void {
  const bends = 7;
  const flicker = Math.floor(share * 5);
  pen.beginPath();
  for (const bend of range(bends + 1)) {
    const jag = bend % bends === 0 ? 0 : 0.14;
    pen.lineTo(
      mix(from.x, to.x, bend / bends) + Math.sin(bend * 2.4 + flicker * 7) * jag,
      mix(from.y, to.y, bend / bends) + Math.cos(bend * 3.7 + flicker * 5) * jag,
    );
  }
  shine(pen, 0.06 * size * (1 - share), caster.colour);
  drawGlow(pen, to, 0.42 * size * (1 - share), caster.colour);
}

function forks(pen: Pen, spell: Spell): void {
  for (const receiver of spell.receivers) {
    bolt(pen, spell.caster, receiver, spell);
  }
}

function tempest(pen: Pen, spell: Spell): void {
  wave(pen, spell.caster, 5, spell);
  for (const { x, y } of spell.receivers) {
    bolt(pen, { x: x + 0.4, y: y - 1.7 }, { x, y }, spell);
  }
}

function bless(pen: Pen, { caster, receivers, effect, share, size }: Spell): void {
  const colour = BLESSING_COLOURS[effect] ?? caster.colour;
  for (const { x, y } of receivers) {
    pen.beginPath();
    pen.ellipse(x, y + 0.3 - easeOut(share) * 0.6, 0.5, 0.2, 0, 0, TURN);
    shine(pen, 0.04 * size, colour);
    for (const mote of range(4)) {
      polygon(
        pen,
        x + (mote - 1.5) * 0.24,
        y + (mote % 2) * 0.25 - share * 0.6,
        8,
        0.12 * size,
        0.035,
      );
      pen.fillStyle = colour;
      pen.fill();
    }
  }
}

const LOOKS: Readonly<Record<Aim, (pen: Pen, spell: Spell) => void>> = {
  target: hit,
  attacker: hit,
  farthest: hit,
  weakest: hit,
  three: forks,
  blast,
  line: beam,
  adjacent: nova(1),
  nearby: nova(NEARBY_HEXES),
  enemies: tempest,
  self: bless,
  weakestAlly: bless,
  twoAllies: bless,
  neighbours: bless,
  allies: bless,
};
