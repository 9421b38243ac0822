import type { Pen } from '@/lib/canvas/surface';
import { disc, polygon, stroke, TURN } from '../art/brushes';
import { CREAM, GOLD, INK, SIDE_COLOURS } from '../art/palette';
import { TOKEN_SIZE } from '../layout';
import type { Actor } from './scene';
import { BASE_RADIUS, drawGlow } from './sprites';

const BODY_RADIUS = 0.46;
const BAR = { width: 0.8, health: 0.095, mana: 0.05, edge: 0.02, above: 0.6 };
/** The health between two marks on a bar. */
const HEALTH_PER_MARK = 400;

export function drawBase(pen: Pen, { x, y, opacity }: Actor, base: CanvasImageSource): void {
  pen.globalAlpha = opacity * 0.85;
  pen.drawImage(base, x - BASE_RADIUS, y + 0.04 - BASE_RADIUS, 2 * BASE_RADIUS, 2 * BASE_RADIUS);
}

export function drawBody(pen: Pen, actor: Actor, token: CanvasImageSource, time: number): void {
  const { x, scale, condition } = actor;
  const y = actor.y - actor.lift;
  const size = TOKEN_SIZE * scale;
  pen.globalAlpha = actor.opacity;
  pen.drawImage(token, x - size / 2, y - size / 2, size, size);
  if (condition.shield > 0) {
    disc(pen, x, y, 0.53 * scale, '#cfeaff22');
    stroke(pen, 0.025, '#e6f4ffcc');
  }
  if (condition.isBurning) {
    for (const flame of [0, 1, 2]) {
      const rise = (time / 6 + flame / 3) % 1;
      drawGlow(
        pen,
        { x: x + (flame - 1) * 0.22, y: y + 0.34 - rise * 0.5 },
        0.18 * (1 - rise),
        '#ff8a2a',
      );
    }
  }
  if (condition.isStunned) {
    disc(pen, x, y, BODY_RADIUS * scale, `${INK}66`);
    for (const star of [0, 1, 2]) {
      const angle = time * 0.6 + (star * TURN) / 3;
      polygon(pen, x + Math.cos(angle) * 0.3, y - 0.24 + Math.sin(angle) * 0.1, 10, 0.11, 0.05);
      pen.fillStyle = GOLD;
      pen.fill();
    }
  }
  if (actor.flash > 0) {
    pen.globalAlpha *= actor.flash * 0.45;
    disc(pen, x, y, BODY_RADIUS * scale, '#ffffff');
  }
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

function barOf({ x, y, lift, fighter, condition: { health, shield, mana }, freshLoss }: Actor) {
  return {
    left: x - BAR.width / 2,
    top: y - lift - BAR.above,
    side: fighter.side,
    whole: Math.max(fighter.fullHealth, health + shield),
    health,
    shield,
    freshLoss,
    manaShare: Math.min(1, mana / fighter.creature.ability.mana),
  };
}
