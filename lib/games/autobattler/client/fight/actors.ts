import type { Pen } from '@/lib/canvas/surface';
import { circle, disc, polygon, stroke, TURN } from '../art/brushes';
import { CREAM, GOLD, INK, SIDE_COLOURS } from '../art/palette';
import { TOKEN_SIZE } from '../layout';
import type { Actor } from './scene';
import { drawGlow } from './sprites';

const BODY_RADIUS = 0.46;
const BAR = { width: 0.8, health: 0.095, mana: 0.05, edge: 0.02, above: 0.6 };
/** The health between two marks on a bar. */
const HEALTH_PER_MARK = 400;

/** The player's units stand on a disc and the opponent's on spikes, so colour is not the only cue. */
export function drawBase(pen: Pen, { x, y, opacity, fighter }: Actor): void {
  pen.globalAlpha = opacity * 0.85;
  if (fighter.side === 0) {
    circle(pen, x, y + 0.04, 0.51);
  } else {
    polygon(pen, x, y + 0.04, 24, 0.58, 0.48);
  }
  pen.fillStyle = SIDE_COLOURS[fighter.side];
  pen.fill();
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

export function drawBars(pen: Pen, { x, y, lift, fighter, condition, freshLoss }: Actor): void {
  const { health, shield, mana } = condition;
  const [left, top] = [x - BAR.width / 2, y - lift - BAR.above];
  const whole = Math.max(fighter.fullHealth, health + shield);
  const fill = (share: number, colour: string, from = top, height = BAR.health) => {
    pen.fillStyle = colour;
    pen.fillRect(left, from, BAR.width * Math.min(1, share), height);
  };

  pen.globalAlpha = 1;
  pen.fillStyle = INK;
  pen.fillRect(
    left - BAR.edge,
    top - BAR.edge,
    BAR.width + 2 * BAR.edge,
    BAR.health + BAR.mana + 3 * BAR.edge,
  );
  fill((health + shield + freshLoss) / whole, GOLD);
  fill((health + shield) / whole, CREAM);
  fill(health / whole, SIDE_COLOURS[fighter.side]);
  fill(mana / fighter.creature.ability.mana, '#58b8ff', top + BAR.health + BAR.edge, BAR.mana);
  pen.fillStyle = `${INK}88`;
  for (let mark = HEALTH_PER_MARK; mark < health; mark += HEALTH_PER_MARK) {
    pen.fillRect(left + (BAR.width * mark) / whole, top, 0.014, BAR.health);
  }
}
