import type { Pen } from '@/lib/canvas/surface';
import { disc, outwards, polygon, stroke, TURN } from '../art/brushes';
import { CREAM, GOLD, INK, SIDE_COLOURS } from '../art/palette';
import type { Figure } from '../creatures/figure';
import { type Actor, chestOf } from './scene';
import { drawSign } from './signs';
import { stamp } from './sprites';

/** On the front of the base, where it cannot be taken for a neighbour's. */
const BAR = { width: 0.64, health: 0.1, mana: 0.04, edge: 0.02, below: 0.23 };
/** The health between two marks on a bar. */
const HEALTH_PER_MARK = 500;

export interface Rectangle {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export function hasBars({ condition, opacity }: Actor): boolean {
  return condition.health > 0 && opacity === 1;
}

export function frameOfBars({ x, y }: Actor): Rectangle {
  return {
    left: x - BAR.width / 2 - BAR.edge,
    top: y + BAR.below - BAR.edge,
    width: BAR.width + 2 * BAR.edge,
    height: BAR.health + BAR.mana + 3 * BAR.edge,
  };
}

export function drawBody(pen: Pen, actor: Actor, figure: Figure, time: number): void {
  const { condition, facing, pose, scale, casting } = actor;
  const chest = chestOf(actor);
  const draw = () =>
    figure.drawCreature(pen, actor.x + actor.shiftX, actor.y + actor.shiftY, facing, pose, scale);
  if (casting > 0) {
    pen.globalAlpha = casting;
    drawRays(pen, actor, time);
  }
  pen.globalAlpha = actor.opacity;
  draw();
  if (actor.flash > 0.4) {
    pen.globalAlpha *= actor.flash * 0.7;
    pen.globalCompositeOperation = 'lighter';
    draw();
    pen.globalCompositeOperation = 'source-over';
    pen.globalAlpha = actor.opacity;
  }
  if (condition.health <= 0) {
    return;
  }
  if (condition.shield > 0) {
    stamp(pen, chest, 0.56 * figure.height, 'bubble', paintBubble);
  }
  for (const flame of condition.isBurning ? [0, 1] : []) {
    const rise = (time / 7 + flame / 2) % 1;
    const at = { x: chest.x + (flame - 0.5) * 0.5, y: chest.y + 0.25 - rise * 0.4 };
    drawSign(pen, 'burn', at, 0.14 * Math.sin(rise * Math.PI));
  }
  for (const star of condition.isStunned ? [0, 1, 2] : []) {
    const angle = time * 0.6 + (star * TURN) / 3;
    const at = { x: chest.x + Math.cos(angle) * 0.28, y: chest.y - 0.4 + Math.sin(angle) * 0.08 };
    drawSign(pen, 'stun', at, 0.11);
  }
}

function paintBubble(pen: Pen): void {
  disc(pen, 0, 0, 0.97, outwards(pen, 0, 0, 1, '#cfeaff00', '#cfeaff00', '#cfeaff08', '#cfeaff55'));
  stroke(pen, 0.025, '#e6f4ff99');
}

/** Only a caster has them. */
function drawRays(pen: Pen, actor: Actor, time: number): void {
  const { x, y } = chestOf(actor);
  pen.save();
  pen.translate(x, y - 0.12);
  pen.rotate(time * 0.12);
  stamp(pen, { x: 0, y: 0 }, 0.82, `rays ${actor.colour}`, (brush) => {
    polygon(brush, 0, 0, 24, 1, 0.55);
    brush.fillStyle = outwards(
      brush,
      0,
      0,
      1,
      '#ffffff',
      '#ffffff',
      actor.colour,
      `${actor.colour}88`,
    );
    brush.fill();
  });
  pen.restore();
}

/** Colour by colour, because changing the pen's colour costs more than filling a bar. */
export function drawBars(pen: Pen, actors: readonly Actor[]): void {
  const bars = actors.map(barOf);
  const layer = (colour: string, paint: (bar: Bar) => void) => {
    pen.fillStyle = colour;
    bars.forEach(paint);
  };
  const fill = ({ left, top, whole }: Bar, from: number, amount: number) => {
    const shown = Math.min(amount, whole - from);
    if (shown > 0) {
      pen.fillRect(left + (BAR.width * from) / whole, top, (BAR.width * shown) / whole, BAR.health);
    }
  };

  pen.globalAlpha = 1;
  layer(INK, ({ left, top }) =>
    pen.fillRect(
      left - BAR.edge,
      top - BAR.edge,
      BAR.width + 2 * BAR.edge,
      BAR.health + BAR.mana + 3 * BAR.edge,
    ),
  );
  layer(GOLD, (bar) => fill(bar, bar.health + bar.shield, bar.freshLoss));
  layer(CREAM, (bar) => fill(bar, bar.health, bar.shield));
  SIDE_COLOURS.forEach((colour, side) => {
    layer(colour, (bar) => fill(bar, 0, bar.side === side ? bar.health : 0));
  });
  layer('#58b8ff', ({ left, top, manaShare }) =>
    pen.fillRect(left, top + BAR.health + BAR.edge, BAR.width * manaShare, BAR.mana),
  );
  layer(`${INK}88`, ({ left, top, health, whole }) => {
    for (let mark = HEALTH_PER_MARK; mark < health; mark += HEALTH_PER_MARK) {
      pen.fillRect(left + (BAR.width * mark) / whole, top, 0.014, BAR.health);
    }
  });
}

type Bar = ReturnType<typeof barOf>;

function barOf({ x, y, fighter, condition: { health, shield, mana }, freshLoss }: Actor) {
  return {
    left: x - BAR.width / 2,
    top: y + BAR.below,
    side: fighter.side,
    whole: Math.max(fighter.fullHealth, health + shield),
    health,
    shield,
    freshLoss,
    manaShare: Math.min(1, mana / fighter.creature.ability.mana),
  };
}
