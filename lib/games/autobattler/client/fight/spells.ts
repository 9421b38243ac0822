import { easeOut } from '@/lib/canvas/easing';
import type { Pen } from '@/lib/canvas/surface';
import { mix, range } from '@/lib/engine/math';
import { type Aim, NEARBY_HEXES } from '../../content/vocabulary';
import type { FightEvent } from '../../rules/combat/arena';
import { polygon, stroke, TURN } from '../art/brushes';
import { INK } from '../art/palette';
import { type Point, type Projection, ROW_STEP } from '../layout';
import { type Actor, CHEST, chestOf, isMelee, LEAD_TICKS, pointOfCell, type Scene } from './scene';
import { drawSign, SIGNS, type Sign, signOf } from './signs';
import { drawGlow } from './sprites';

type SpellEvent = Extract<FightEvent, { type: 'spell' }>;

const SPELL_TICKS = 5;
const SPARK_TICKS = 2;

/** Where a creature's chest is, and its realm's light. */
interface Body extends Point {
  readonly colour: string;
}

interface Spell {
  readonly caster: Body;
  readonly receivers: readonly Body[];
  readonly signs: readonly Sign[];
  readonly projection: Projection;
  /** From 0, as it lands, to 1. */
  readonly share: number;
  /** 1 for an ability, less for an item's or a trait's effect. */
  readonly size: number;
}

const bodyOf = (actor: Actor): Body => ({ ...chestOf(actor), colour: actor.colour });

/** Shots, blows and spells. A spell's aim gives it its form, and each of its effects adds a sign. */
export function drawSpells(pen: Pen, scene: Scene): void {
  const { time, actors, events } = scene;
  for (const event of events) {
    const actor = actors[event.who];
    const age = time - event.tick;
    if (!actor || age >= SPELL_TICKS) {
      continue;
    }
    pen.globalAlpha = 1;
    if (event.type === 'attack') {
      drawAttack(pen, actor, bodyOf(actors[event.whom] ?? actor), age);
    } else if (event.type === 'spell') {
      drawSpell(pen, event, actor, scene);
    } else if (event.type === 'leap' && age < SPARK_TICKS) {
      drawFlight(pen, event, actor, scene);
    }
  }
}

function drawAttack(pen: Pen, attacker: Actor, target: Body, age: number): void {
  const from = bodyOf(attacker);
  if (age < 0 && attacker.fighter.creature.traits[1] === 'hunter') {
    arrow(pen, from, target, 1 + age / LEAD_TICKS);
  } else if (age < 0 && !isMelee(attacker)) {
    missile(pen, from, target, age, 0.16);
  } else if (age >= 0 && age < SPARK_TICKS) {
    const share = age / SPARK_TICKS;
    const angle = Math.atan2(from.y - target.y, from.x - target.x);
    const [x, y] = [target.x + Math.cos(angle) * 0.25, target.y + Math.sin(angle) * 0.25];
    pen.globalAlpha = 1 - share;
    polygon(pen, x, y, 12, 0.12 + share * 0.16, 0.05);
    pen.fillStyle = '#ffffff';
    pen.fill();
  }
}

/** A chain to whoever is pulled, or a trail behind whoever leaps. */
function drawFlight(
  pen: Pen,
  event: FightEvent & { from: number },
  flier: Actor,
  scene: Scene,
): void {
  const puller = scene.events
    .filter(({ type, tick }) => type === 'cast' && tick === event.tick)
    .flatMap(({ who }) => scene.actors[who] ?? [])
    .find(
      ({ fighter: { side, creature } }) =>
        side !== flier.fighter.side &&
        creature.ability.steps.some((step) => 'move' in step && step.move === 'pull'),
    );
  const start = pointOfCell(event.from, scene.projection);
  const from = puller ? chestOf(puller) : { x: start.x, y: start.y - CHEST };
  const to = chestOf(flier);
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  if (puller) {
    pen.lineTo(to.x, to.y);
    pen.setLineDash([0.1, 0.14]);
    stroke(pen, 0.14, INK);
    stroke(pen, 0.08, puller.colour);
    pen.setLineDash([]);
  } else {
    pen.quadraticCurveTo(mix(from.x, to.x, 0.5), Math.min(from.y, to.y) - 0.6, to.x, to.y);
    pen.globalAlpha = 0.5;
    shine(pen, 0.06, flier.colour);
  }
}

function drawSpell(pen: Pen, event: SpellEvent, actor: Actor, scene: Scene): void {
  const { aim, isAbility } = event;
  const look = LOOKS[aim];
  // Effects that come with every attack would bury the abilities.
  if (!isAbility && (look === hit || look === blast || aim === 'self')) {
    return;
  }
  const age = scene.time - event.tick;
  const caster = bodyOf(actor);
  const receivers = event.whom.flatMap((index) => scene.actors[index] ?? []).map(bodyOf);
  if (age >= 0) {
    const [share, size] = [age / SPELL_TICKS, isAbility ? 1 : 0.45];
    const signs = signsOf(event, actor);
    const spell = { caster, receivers, signs, share, size, projection: scene.projection };
    pen.globalAlpha = (1 - share ** 3) * size;
    look(pen, spell);
    if (isAbility) {
      drawSigns(pen, spell);
    }
  } else if (isAbility && (look === hit || look === blast) && !isMelee(actor) && receivers[0]) {
    missile(pen, caster, receivers[0], age, 0.34);
  }
}

/** The record names only a spell's first effect, so an ability's others are looked up. */
function signsOf({ aim, effect, isAbility }: SpellEvent, { fighter }: Actor): Sign[] {
  const effects = fighter.creature.ability.steps.flatMap((step) =>
    isAbility && step.aim === aim && 'effects' in step ? step.effects : [],
  );
  return effects.length > 0
    ? [...new Set(effects.map(signOf))]
    : [signOf({ kind: effect, amount: 1 })];
}

function drawSigns(pen: Pen, { receivers, signs, share }: Spell): void {
  for (const { x, y } of receivers) {
    signs.forEach((sign, index) => {
      const isBlow = sign === 'strike' || sign === 'magic';
      const rise = isBlow ? 0 : (sign === 'curse' ? -1 : 1) * (share - 0.3) * 0.45;
      const at = { x: x + (index - (signs.length - 1) / 2) * 0.3, y: y + 0.14 - rise };
      drawSign(pen, sign, at, (sign === 'strike' ? 0.28 : 0.15) * easeOut(share * 4 + 0.3));
    });
  }
}

function arrow(pen: Pen, from: Body, to: Point, share: number): void {
  pen.save();
  pen.translate(mix(from.x, to.x, share), mix(from.y, to.y, share));
  pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  pen.beginPath();
  pen.moveTo(-0.36, 0);
  pen.lineTo(0, 0);
  pen.moveTo(-0.09, -0.06);
  pen.lineTo(0, 0);
  pen.lineTo(-0.09, 0.06);
  stroke(pen, 0.08, INK);
  stroke(pen, 0.04, from.colour);
  pen.restore();
}

function missile(pen: Pen, from: Body, to: Point, age: number, radius: number): void {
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

/** A ring along the floor. Its radius is in hexes. */
function wave(pen: Pen, { x, y }: Point, radius: number, spell: Spell): void {
  const { share, caster, size, projection } = spell;
  const reached = radius * easeOut(share + 0.08);
  pen.beginPath();
  pen.ellipse(
    x,
    y + CHEST,
    reached * projection.across,
    reached * ROW_STEP * projection.down,
    0,
    0,
    TURN,
  );
  shine(pen, 0.08 * size * (1 - share), caster.colour);
}

function hit(pen: Pen, { caster, receivers, share, size }: Spell): void {
  for (const receiver of receivers) {
    drawGlow(pen, receiver, size * 0.6 * (1 - share), caster.colour);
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

function bless(pen: Pen, { receivers, signs: [sign = 'boost'], share, size }: Spell): void {
  for (const { x, y } of receivers) {
    pen.beginPath();
    pen.ellipse(x, y + 0.35 - easeOut(share) * 0.6, 0.46, 0.17, 0, 0, TURN);
    shine(pen, 0.035 * size, SIGNS[sign][0]);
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
