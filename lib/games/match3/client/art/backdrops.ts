// Each scene is 100 units high and as wide as the screen makes it, with x = 0 in the middle.
import type { Pen } from '@/lib/canvas/surface';
import { range } from '@/lib/engine/math';
import { createRandom, type Random } from '@/lib/engine/random';
import type { Theme } from '../../content/design';
import {
  apart,
  box,
  fill,
  linear,
  oval,
  type Point,
  polygon,
  radial,
  ring,
  sparkle,
  stroke,
} from './brush';
import { paintGem } from './gems';

interface Scene {
  readonly pen: Pen;
  readonly random: Random;
  /** Half the width. */
  readonly reach: number;
}

export function paintBackdrop(pen: Pen, width: number, height: number, theme: Theme): void {
  const scene = { pen, random: createRandom(7, theme), reach: (50 * width) / height };
  apart(pen, () => {
    pen.translate(width / 2, 0);
    pen.scale(height / 100, height / 100);
    SCENES[theme](scene);
    // Keeps the site's header readable.
    wash(scene, '#080a18cc', ...range(5).map(() => '#080a1800'));
  });
}

const SCENES: Record<Theme, (scene: Scene) => void> = {
  vault(scene) {
    const { pen, random, reach } = scene;
    wash(scene, '#170f33', '#33195a', '#4a1f55');
    for (const x of across(reach, 36)) {
      paintWindow(scene, x);
      const pillar = linear(pen, [x + 14, 0], [x + 22, 0], '#170d30', '#432a70', '#1a0f35');
      fill(pen, box(x + 14.5, 0, 7, 100), pillar);
      fill(pen, box(x + 13.3, 27, 9.4, 2.6, 1), pillar);
      fill(pen, box(x + 13.3, 29.6, 9.4, 0.5), '#c9923e88');
    }
    shafts(scene, '#ffcf8a');
    fill(pen, ridge(scene, 86, 4, 0.09), linear(pen, [0, 80], [0, 100], '#3d2238', '#2e1630'));
    for (const _ of range(reach * 9)) {
      const [x, y] = [random.between(-reach, reach), random.between(88, 101)];
      const light = random.between(22, 46) - (y - 88);
      fill(pen, oval(x, y, 1.4, 0.6, random.between(-0.5, 0.5)), `hsl(38 78% ${light}%)`);
    }
    scatter(scene, reach / 4, [89, 98], ([x, y]) => {
      pen.translate(x, y);
      pen.rotate(random.between(-0.7, 0.7));
      pen.scale(3.6, 3.6);
      paintGem(pen, random.int(0, 4), 'brilliant');
    });
    scatter(scene, reach / 2, [20, 95], (at) =>
      sparkle(pen, at, random.between(0.3, 1), '#ffe6a899'),
    );
  },

  reef(scene) {
    const { pen, random, reach } = scene;
    wash(scene, '#0f6f94', '#0a4a78', '#082a55', '#071a3c');
    shafts(scene, '#b8f4ff');
    fill(pen, ridge(scene, 72, 9, 0.06), '#0a2c56');
    scatter(scene, reach / 2.5, [25, 62], ([x, y]) => {
      pen.translate(x, y);
      pen.scale(random.between(0.6, 1.2), random.between(0.6, 1));
      fill(pen, new Path2D('M-2 0Q0-1.7 2 0L3.2-1V1L2 0Q0 1.7-2 0'), '#06284c99');
    });
    for (const x of across(reach, 7)) {
      const top = random.between(52, 80);
      const kelp = new Path2D(`M${x} 100C${x - 6} 88 ${x + 6} ${top + 10} ${x - 1} ${top}`);
      stroke(pen, kelp, '#0c5a5e99', 1.3);
    }
    fill(pen, ridge(scene, 94, 2.5, 0.1), linear(pen, [0, 90], [0, 100], '#6d7391', '#2c3560'));
    for (const x of across(reach, 13)) {
      const colour = random.pick(['#d9587e', '#e8845a', '#9a5ccf', '#38b3a4']);
      paintCoral(scene, [x + random.between(-3, 3), 99], 0, random.between(4, 7), colour);
    }
    scatter(scene, reach, [10, 90], ([x, y]) =>
      stroke(pen, oval(x, y, random.between(0.3, 1.2)), '#c8f3ff44', 0.2),
    );
  },

  frost(scene) {
    const { pen, random, reach } = scene;
    wash(scene, '#0a1234', '#16306a', '#3d68a8', '#7fa8d8');
    starField(scene, 55);
    for (const x of across(reach, 0.6)) {
      const y = 34 + 8 * Math.sin(x / 17) + 3 * Math.sin(x / 6);
      const strength = 0.2 + 0.1 * Math.sin(x / 2.3);
      const colours = [
        '#b06bff00',
        `rgb(90 220 220 / ${strength / 2})`,
        `rgb(110 255 190 / ${strength})`,
      ];
      fill(pen, box(x, y - 26, 0.75, 26), linear(pen, [0, y - 26], [0, y], ...colours));
    }
    for (const [top, lit, shaded] of [
      [50, '#9dbbe8', '#47669f'],
      [64, '#6c8fcb', '#2b4780'],
    ] as const) {
      for (const x of random.shuffled(across(reach, 27))) {
        paintPeak(scene, [x + random.between(-8, 8), top + random.between(-7, 7)], lit, shaded);
      }
    }
    fill(pen, ridge(scene, 92, 3, 0.05), linear(pen, [0, 88], [0, 100], '#b9d2f2', '#6a8cc4'));
    scatter(scene, reach / 2, [92, 101], ([x, y]) => {
      const size = random.between(2.2, 4.4);
      for (const tier of range(3)) {
        const [half, foot] = [size * (1 - tier * 0.25), y - tier * size];
        fill(
          pen,
          polygon([
            [x - half, foot],
            [x, foot - size * 1.8],
            [x + half, foot],
          ]),
          '#10254d',
        );
      }
    });
    scatter(scene, reach * 2, [0, 100], ([x, y]) =>
      fill(pen, oval(x, y, random.between(0.12, 0.4)), '#fff8'),
    );
  },

  stars(scene) {
    const { pen, random, reach } = scene;
    wash(scene, '#07061a', '#130b33', '#1d0c3a');
    scatter(scene, 6 + reach / 6, [10, 100], (at) => {
      const colour = random.pick(['#7a2bd6', '#d62b8f', '#1f6fe0']);
      fill(
        pen,
        oval(...at, 34),
        radial(pen, at, random.between(16, 34), `${colour}44`, `${colour}00`),
      );
    });
    starField(scene, 100);
    paintPlanet(pen, [reach * 0.72, 84], 19, ['#ffb877', '#b8487e', '#1d0c3a']);
    paintPlanet(pen, [-reach * 0.7, 78], 5, ['#a8f4ff', '#2f6fd0', '#0d0a2a']);
  },

  grove(scene) {
    const { pen, random, reach } = scene;
    wash(scene, '#061622', '#0b3038', '#17544a', '#0c2e28');
    shafts(scene, '#d8ffc0');
    for (const [gap, width, colour] of [
      [9, 1.6, '#0f3c3c'],
      [17, 3, '#0a2a2c'],
      [37, 6, '#06191d'],
    ] as const) {
      for (const x of across(reach, gap)) {
        paintTree(scene, x + random.between(-gap / 3, gap / 3), width, colour);
      }
    }
    fill(pen, ridge(scene, 92, 2.5, 0.08), linear(pen, [0, 88], [0, 100], '#1f5a34', '#0a2419'));
    scatter(scene, reach / 4, [94, 100], ([x, y]) => {
      const size = random.between(1.2, 3);
      fill(pen, box(x - size / 4, y - size, size / 2, size * 1.2, 0.4), '#cfc8a0');
      fill(
        pen,
        new Path2D(`M${x - size} ${y - size}a${size} ${size * 0.8} 0 0 1 ${2 * size} 0z`),
        '#c8503a',
      );
      fill(pen, oval(x - size / 3, y - size * 1.4, size / 6), '#f7ecd0');
    });
    scatter(scene, reach / 1.5, [25, 95], (at) => {
      const radius = random.between(0.8, 2.4);
      fill(
        pen,
        oval(...at, radius),
        radial(pen, at, radius, '#fff', '#eaff6a66', '#eaff6a22', '#eaff6a00'),
      );
    });
  },

  works(scene) {
    const { pen, random, reach } = scene;
    wash(scene, '#150f14', '#2e1c1a', '#5a2e1a');
    for (const colour of ['#2a1a18', '#4a2c1c']) {
      scatter(scene, 3 + reach / 8, [10, 100], (at) =>
        paintCog(pen, at, random.between(7, 19), colour),
      );
    }
    shafts(scene, '#ffb070');
    for (const y of [91, 96]) {
      fill(
        pen,
        box(-reach, y, 2 * reach, 3.4),
        linear(pen, [0, y], [0, y + 3.4], '#d98a4a', '#7a3c1c', '#2e160c'),
      );
      for (const x of across(reach, 23)) {
        fill(pen, box(x + y, y - 0.5, 1.6, 4.4, 0.4), '#8f5a2a');
        fill(pen, box(x - y, y - 0.5, 1.6, 4.4, 0.4), '#8f5a2a');
      }
    }
    scatter(scene, reach / 2, [40, 92], (at) =>
      sparkle(pen, at, random.between(0.2, 0.7), '#ffc07aaa'),
    );
  },
};

function wash({ pen, reach }: Scene, ...colours: string[]): void {
  fill(pen, box(-reach, 0, 2 * reach, 100), linear(pen, [0, 0], [0, 100], ...colours));
}

/** Evenly spaced positions from beyond one edge to beyond the other, one of them in the middle. */
function across(reach: number, gap: number): number[] {
  const each = Math.ceil(reach / gap) + 1;
  return range(2 * each + 1).map((index) => (index - each) * gap);
}

function scatter(
  { pen, random, reach }: Scene,
  count: number,
  [top, bottom]: Point,
  paint: (at: Point) => void,
) {
  for (const _ of range(count)) {
    apart(pen, () => paint([random.between(-reach, reach), random.between(top, bottom)]));
  }
}

function ridge({ reach }: Scene, y: number, height: number, frequency: number): Path2D {
  const crest = across(reach, 1).map(
    (x): Point => [
      x,
      y + height * (Math.sin(x * frequency + y) + 0.35 * Math.sin(x * frequency * 2.7)),
    ],
  );
  return polygon([...crest, [reach + 2, 101], [-reach - 2, 101]]);
}

function shafts({ pen, random, reach }: Scene, colour: string): void {
  for (const x of across(reach, 19)) {
    const width = random.between(3, 8);
    const shaft = polygon([
      [x, 0],
      [x + width, 0],
      [x + 18 + width * 2.4, 90],
      [x + 18, 90],
    ]);
    fill(pen, shaft, linear(pen, [0, 0], [0, 90], `${colour}1f`, `${colour}00`));
  }
}

function starField(scene: Scene, bottom: number): void {
  const { pen, random, reach } = scene;
  scatter(scene, reach * 4, [0, bottom], ([x, y]) =>
    fill(pen, oval(x, y, random.between(0.05, 0.2)), '#fffb'),
  );
  scatter(scene, reach / 5, [8, bottom], (at) =>
    sparkle(pen, at, random.between(0.6, 1.4), '#dff6ff'),
  );
}

function paintWindow({ pen, random }: Scene, x: number): void {
  const arch = new Path2D(`M${x - 9} 72V32Q${x - 9} 18 ${x} 12Q${x + 9} 18 ${x + 9} 32V72Z`);
  apart(pen, () => {
    pen.clip(arch);
    for (const index of range(90)) {
      const row = Math.floor(index / 5);
      const [left, y] = [x - 12 + (index % 5) * 6 + (row % 2) * 3, 10 + row * 4];
      const pane = polygon([
        [left, y - 4],
        [left + 3, y],
        [left, y + 4],
        [left - 3, y],
      ]);
      fill(
        pen,
        pane,
        `hsl(${random.pick([275, 300, 225, 330, 255])} 48% ${random.between(19, 29)}%)`,
      );
      stroke(pen, pane, '#170d30', 0.35);
    }
  });
  stroke(pen, arch, '#170d30', 2.2);
  stroke(pen, arch, '#5a3a86', 0.6);
}

function paintCoral(scene: Scene, [x, y]: Point, angle: number, length: number, colour: string) {
  const tip: Point = [x + Math.sin(angle) * length, y - Math.cos(angle) * length];
  stroke(scene.pen, polygon([[x, y], tip]), colour, 0.35 + length / 4.5);
  for (const side of length > 2 ? [-1, 1] : []) {
    const turn = side * scene.random.between(0.25, 0.7);
    paintCoral(scene, tip, angle + turn, length * scene.random.between(0.6, 0.8), colour);
  }
}

function paintPeak({ pen, random }: Scene, [x, y]: Point, lit: string, shaded: string): void {
  const spread = (100 - y) * 0.85;
  const spine = range(6).map(
    (step): Point => [x + (step && random.between(-3, 3) + step), y + step * (100 - y) * 0.2],
  );
  const fade = (colour: string) => linear(pen, [0, y], [0, y + 34], colour, '#25407a');
  fill(pen, polygon([...spine, [x - spread, 100]]), fade(lit));
  fill(pen, polygon([...spine, [x + spread, 100]]), fade(shaded));
  const snow: Point[] = [
    [x - 6.8, y + 8],
    [x - 3.6, y + 6.6],
    [x - 2.4, y + 9],
    [x + 0.6, y + 6.4],
    [x + 3, y + 8.4],
    [x + 5, y + 6],
  ];
  fill(pen, polygon([[x, y], ...snow]), linear(pen, [x - 3, 0], [x + 4, 0], '#f2f8ff', '#a9c2ea'));
}

function paintPlanet(pen: Pen, [x, y]: Point, radius: number, colours: readonly string[]): void {
  const body = oval(x, y, radius);
  const rings = oval(x, y, radius * 1.75, radius * 0.36, -0.3);
  stroke(pen, rings, '#e8c8ff55', radius * 0.12);
  fill(pen, body, radial(pen, [x - radius / 2, y - radius / 2], radius * 1.6, ...colours));
  apart(pen, () => {
    // The near half of the rings passes in front.
    pen.clip(body);
    pen.clip(
      polygon([
        [x - radius * 2, y + radius * 0.62],
        [x + radius * 2, y - radius * 0.62],
        [x, y + radius * 3],
      ]),
    );
    stroke(pen, rings, '#e8c8ff77', radius * 0.12);
  });
}

function paintTree({ pen, random }: Scene, x: number, width: number, colour: string): void {
  const lean = random.between(-4, 4);
  fill(
    pen,
    new Path2D(
      `M${x - width * 1.5} 100Q${x - width / 3} 85 ${x + lean - width / 2} 0h${width}Q${x + width / 3} 85 ${x + width * 1.5} 100Z`,
    ),
    colour,
  );
  for (const side of [-1, 1]) {
    const y = random.between(25, 50);
    stroke(
      pen,
      new Path2D(`M${x + lean / 2} ${y}q${side * width * 2.5} -4 ${side * width * 3} -28`),
      colour,
      width / 3,
    );
    fill(pen, oval(x + side * width * 2, random.between(2, 14), width * 3.4, width * 2), colour);
  }
}

function paintCog(pen: Pen, at: Point, radius: number, colour: string): void {
  const [outer, inner] = [radius, radius - 2.2];
  const teeth = polygon(ring(4 * Math.round(radius), [outer, outer, inner, inner]));
  pen.translate(...at);
  const wheel = new Path2D(teeth);
  for (const [x, y] of ring(5, [radius * 0.48])) {
    wheel.addPath(oval(x, y, radius * 0.19));
  }
  pen.fillStyle = colour;
  pen.fill(wheel, 'evenodd');
  stroke(pen, wheel, '#ffb07022', 0.3);
  fill(pen, oval(0, 0, radius * 0.12), '#ffb07033');
}
