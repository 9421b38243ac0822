import type { Pen } from '@/lib/canvas/surface';
import { range } from '@/lib/engine/math';
import { createRandom, type Random } from '@/lib/engine/random';
import { circle, disc, outwards, polygon, stroke, TURN } from './brushes';
import { REALMS, type Realm } from './palette';

/** How far scenery reaches from the middle, so that it also fills a card that is not square. */
const REACH = 1.6;

type Motif = (pen: Pen, random: Random, glow: string, night: string) => void;

function scatter(
  random: Random,
  count: number,
  paint: (x: number, y: number, size: number) => void,
) {
  for (const _ of range(count)) {
    paint(random.between(-REACH, REACH), random.between(-1.1, 1.1), random.between(0.4, 1));
  }
}

/** A row of peaks, flames or trees along the ground. */
function skyline(pen: Pen, random: Random, top: number, step: number, colour: string): void {
  pen.beginPath();
  pen.moveTo(-REACH, REACH);
  for (let x = -REACH; x < REACH + step; x += step) {
    pen.lineTo(x, top + 0.55);
    pen.lineTo(x + step / 2, top + random.between(-0.25, 0.25));
  }
  pen.lineTo(REACH, REACH);
  pen.fillStyle = colour;
  pen.fill();
}

const MOTIFS: Readonly<Record<Realm, Motif>> = {
  ember(pen, random, glow) {
    skyline(pen, random, 0, 0.34, `${glow}44`);
    skyline(pen, random, 0.4, 0.26, `${glow}77`);
    scatter(random, 26, (x, y, size) => disc(pen, x, y, size * 0.035, '#ffe9a8'));
  },
  tide(pen, random, glow) {
    for (const row of range(5)) {
      pen.beginPath();
      for (let x = -REACH; x < REACH; x += 0.05) {
        pen.lineTo(x, row * 0.42 - 0.75 + Math.sin(x * 6 + row * 2) * 0.07);
      }
      stroke(pen, 0.1, `${glow}2a`);
    }
    scatter(random, 16, (x, y, size) => {
      circle(pen, x, y, size * 0.08);
      stroke(pen, 0.02, '#ffffff88');
    });
  },
  grove(pen, random, glow, night) {
    skyline(pen, random, -0.4, 0.4, `${night}44`);
    skyline(pen, random, 0.2, 0.32, `${night}99`);
    scatter(random, 18, (x, y, size) => disc(pen, x, y, size * 0.04, glow));
  },
  frost(pen, random) {
    skyline(pen, random, -0.1, 0.8, '#ffffff30');
    skyline(pen, random, 0.4, 0.55, '#ffffff44');
    scatter(random, 34, (x, y, size) => disc(pen, x, y, size * 0.035, '#ffffffcc'));
  },
  storm(pen, random, glow, night) {
    for (const x of [-1.2, -0.68, 0.68, 1.2]) {
      pen.beginPath();
      for (const bend of range(7)) {
        pen.lineTo(x + random.between(-0.16, 0.16), bend * 0.33 - 1.1);
      }
      stroke(pen, 0.12, `${glow}30`);
      stroke(pen, 0.03, glow);
    }
    scatter(random, 12, (x, _, size) => disc(pen, x, -1.1, size * 0.4, `${night}aa`));
  },
  gloom(pen, random, glow, night) {
    disc(pen, 0.3, -0.3, 0.62, `${glow}55`);
    skyline(pen, random, 0.35, 0.2, `${night}cc`);
    scatter(random, 26, (x, y, size) => disc(pen, x, y, size * 0.022, '#ffffff'));
  },
  clockwork(pen, random, glow, night) {
    scatter(random, 11, (x, y, size) => {
      const [tooth, gap] = [size * 0.55, size * 0.44];
      polygon(pen, x, y, 40, tooth, tooth, gap, gap);
      pen.fillStyle = `${glow}30`;
      pen.fill();
      disc(pen, x, y, size * 0.18, `${night}88`);
    });
  },
  dawn(pen, _, glow) {
    for (const ray of range(14)) {
      pen.beginPath();
      pen.moveTo(0, 0.3);
      pen.arc(0, 0.3, REACH * 2, (ray * TURN) / 14, ((ray + 0.5) * TURN) / 14);
      pen.fillStyle = `${glow}40`;
      pen.fill();
    }
  },
  wild(pen, random, glow) {
    scatter(random, 16, (x, y, size) => disc(pen, x, y, size * 0.16, `${glow}22`));
  },
};

/** The land that a realm's units stand in front of. */
export function paintScenery(pen: Pen, realm: Realm): void {
  const [glow, sky, night] = REALMS[realm];
  pen.fillStyle = outwards(pen, 0, -0.15, 1.55, glow, sky, sky, night);
  pen.fillRect(-REACH, -REACH, 2 * REACH, 2 * REACH);
  MOTIFS[realm](pen, createRandom(1, realm), glow, night);
  pen.fillStyle = outwards(pen, 0, -0.1, 1.5, `${night}00`, `${night}11`, `${night}cc`);
  pen.fillRect(-REACH, -REACH, 2 * REACH, 2 * REACH);
}
