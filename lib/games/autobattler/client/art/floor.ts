import type { Pen } from '@/lib/canvas/surface';
import { range } from '@/lib/engine/math';
import { createRandom, type Random } from '@/lib/engine/random';
import { CELLS, rowOf } from '../../rules/combat/hexes';
import { BENCH_SPOTS, COLUMNS, ROWS } from '../../rules/spots';
import {
  ARENA_CENTRE,
  BENCH_Y,
  centreOfCell,
  centreOfSpot,
  type Point,
  ROW_STEP,
  type Rows,
  STAGE,
} from '../layout';
import { circle, disc, downwards, outwards, polygon, stroke, TURN, within } from './brushes';
import { blend, darker, INK, lighter } from './palette';

const BREW = '#3df0c0';
const STONE = { own: '#51709c', enemy: '#7a5c85' };
const RIM = { left: 0.02, top: 0.36, width: STAGE.width - 0.04, height: 6.92, corner: 0.55 };
const HEX_RADIUS = 0.555;
const REGULAR_ROW_STEP = Math.sqrt(3) / 2;

/** The cauldron, with its stones afloat on the brew, and the bench. The pen draws in hexes' widths. */
export function paintFloor(pen: Pen, rows: Rows): void {
  const random = createRandom(7, 'floor');
  paintCauldron(pen, random);
  for (const cell of CELLS) {
    const [step, colour] = rowOf(cell) < ROWS ? [rows.far, STONE.enemy] : [rows.near, STONE.own];
    paintStone(pen, random, centreOfCell(cell, rows), step, colour);
  }
  paintSigil(pen);
  // The shifted rows leave a bay at one end each.
  for (const row of [1, 2, 5, 6]) {
    const { y } = centreOfCell(row * COLUMNS, rows);
    paintCandles(pen, { x: row % 2 === 1 ? 0.46 : STAGE.width - 0.46, y });
  }
  paintBench(pen, random);
}

function slab(pen: Pen, inset: number, drop: number, fill: Pen['fillStyle']): void {
  pen.beginPath();
  pen.roundRect(
    RIM.left + inset,
    RIM.top + inset + drop,
    RIM.width - 2 * inset,
    RIM.height - 2 * inset,
    RIM.corner - inset,
  );
  pen.fillStyle = fill;
  pen.fill();
}

function paintCauldron(pen: Pen, random: Random): void {
  slab(pen, 0, 0.16, '#151222');
  slab(pen, 0, 0, downwards(pen, 0, RIM.height, '#a3784a', '#6b4a35', '#8a6340', '#5a3d2e'));
  stroke(pen, 0.03, INK);
  slab(pen, 0.035, 0, '#0000');
  stroke(pen, 0.018, '#ffe0a866');
  slab(
    pen,
    0.18,
    0,
    outwards(pen, ARENA_CENTRE.x, ARENA_CENTRE.y, 5.4, BREW, '#17a594', '#0d6470', '#0a2c45'),
  );
  stroke(pen, 0.05, INK);

  pen.save();
  pen.clip();
  for (const _ of range(420)) {
    circle(
      pen,
      random.between(0, STAGE.width),
      RIM.top + random.between(0, RIM.height),
      random.between(0.02, 0.08),
    );
    stroke(pen, 0.014, `${BREW}77`);
  }
  pen.restore();

  const rivet = (x: number, y: number) => {
    disc(pen, x, y + 0.012, 0.045, '#2a1a14');
    disc(pen, x, y, 0.036, '#e8c088');
  };
  for (const step of range(10)) {
    const [x, y] = [
      0.7 + (step * (STAGE.width - 1.4)) / 9,
      RIM.top + 0.7 + (step * (RIM.height - 1.4)) / 9,
    ];
    rivet(x, RIM.top + 0.09);
    rivet(x, RIM.top + RIM.height - 0.085);
    rivet(RIM.left + 0.09, y);
    rivet(RIM.left + RIM.width - 0.09, y);
  }
}

function paintStone(pen: Pen, random: Random, { x, y }: Point, step: number, base: string): void {
  const distance = Math.hypot(x - ARENA_CENTRE.x, y - ARENA_CENTRE.y);
  const colour = darker(blend(base, '#6a7590', random.between(0, 0.22)), distance * 0.06);
  within(pen, x, y, 1, () => {
    pen.scale(1, step / REGULAR_ROW_STEP);
    polygon(pen, 0, 0.045, 6, HEX_RADIUS);
    pen.fillStyle = darker(colour, 0.62);
    pen.fill();
    polygon(pen, 0, -0.02, 6, HEX_RADIUS);
    pen.fillStyle = downwards(pen, -0.5, 0.5, lighter(colour, 0.26), colour, darker(colour, 0.3));
    pen.fill();
    polygon(pen, 0, -0.02, 6, HEX_RADIUS - 0.05);
    pen.fillStyle = downwards(pen, -0.5, 0.5, lighter(colour, 0.04), darker(colour, 0.12));
    pen.fill();
    pen.clip();
    weather(pen, random);
  });
}

function weather(pen: Pen, random: Random): void {
  for (const speck of range(22)) {
    disc(
      pen,
      random.between(-0.5, 0.5),
      random.between(-0.5, 0.5),
      random.between(0.01, 0.07),
      speck % 2 ? '#ffffff07' : '#00000012',
    );
  }
  if (random.chance(0.35)) {
    pen.rotate(random.between(0, TURN));
    pen.beginPath();
    for (const bend of range(4)) {
      pen.lineTo(0.52 - bend * 0.11, random.between(-0.07, 0.07));
    }
    stroke(pen, 0.016, `${INK}66`);
  }
}

function paintSigil(pen: Pen): void {
  within(pen, ARENA_CENTRE.x, ARENA_CENTRE.y, 1, () => {
    pen.scale(1, ROW_STEP / REGULAR_ROW_STEP);
    pen.globalCompositeOperation = 'lighter';
    disc(pen, 0, 0, 3.6, outwards(pen, 0, 0, 3.6, `${BREW}1c`, `${BREW}00`));
    for (const radius of [2.35, 2.1, 0.75]) {
      circle(pen, 0, 0, radius);
      stroke(pen, 0.025, `${BREW}20`);
    }
    polygon(pen, 0, 0, 16, 2.1, 1.15);
    stroke(pen, 0.025, `${BREW}18`);
  });
}

function paintCandles(pen: Pen, { x, y }: Point): void {
  disc(pen, x, y + 0.08, 0.17, '#1b1d33');
  for (const [across, height] of [
    [0.07, 0.26],
    [-0.07, 0.16],
  ] as const) {
    pen.fillStyle = downwards(pen, y - height, y + 0.14, '#fff2cf', '#b89a78');
    pen.fillRect(x + across - 0.045, y + 0.13 - height, 0.09, height);
    polygon(pen, x + across, y + 0.05 - height, 4, 0.1, 0.04, 0.06, 0.04);
    pen.fillStyle = '#ffd76b';
    pen.fill();
  }
  pen.globalCompositeOperation = 'lighter';
  disc(
    pen,
    x,
    y - 0.1,
    0.46,
    outwards(pen, x, y - 0.1, 0.46, '#ff9a3c77', '#ff9a3c22', '#ff9a3c00'),
  );
  pen.globalCompositeOperation = 'source-over';
}

function paintBench(pen: Pen, random: Random): void {
  const top = BENCH_Y - 0.42;
  const plank = (drop: number, fill: Pen['fillStyle']) => {
    pen.beginPath();
    pen.roundRect(0.02, top + drop, STAGE.width - 0.04, 0.9, 0.16);
    pen.fillStyle = fill;
    pen.fill();
    stroke(pen, 0.03, INK);
  };
  plank(0.08, '#2b1a16');
  plank(0, downwards(pen, top, top + 0.9, '#7d5538', '#5e3c2b', '#4d3025'));
  for (const _ of range(60)) {
    pen.fillStyle = random.pick(['#00000022', '#ffd9a012']);
    pen.fillRect(
      random.between(0.2, STAGE.width - 1.6),
      top + random.between(0.05, 0.84),
      random.between(0.4, 1.4),
      0.016,
    );
  }
  for (const { x, y } of BENCH_SPOTS.map((spot) => centreOfSpot(spot))) {
    within(pen, x, y + 0.1, 1, () => {
      pen.scale(1, 0.66);
      disc(pen, 0, 0.03, 0.38, '#ffd9a030');
      disc(pen, 0, 0, 0.38, downwards(pen, -0.38, 0.38, '#1d110f', '#3a241d'));
    });
  }
}
