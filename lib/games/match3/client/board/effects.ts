// What is drawn over the pieces for show. An effect may outlast the scene that started it.
import { easeBack, easeOut } from '@/lib/canvas/easing';
import { TURN } from '@/lib/engine/angles';
import { mix, sum } from '@/lib/engine/math';
import type { Blast } from '../../rules/blasts';
import { type Board, EMPTY, type Piece, type Place, pieceOf } from '../../rules/board';
import { POINTS, pointsFor } from '../../rules/damage';
import { paintHammer } from '../art/boosters';
import { fill, linear, oval, stroke } from '../art/brush';
import { tone } from '../art/gems';
import { SPRITE_SPAN } from '../art/sprites';
import { BLAST_SECONDS_PER_CELL, FLIGHT_SECONDS, RAY_SECONDS, type Scene } from '../scenes';
import { drawPiece, type Easel, stamp } from './easel';

export interface Effect {
  /** Negative while it waits for its moment. */
  age: number;
  readonly seconds: number;
  /** `share` runs from 0 to 1. */
  draw(easel: Easel, share: number): void;
}

type SpriteOf = (sprites: Easel['sprites']) => HTMLCanvasElement;

/** More hits than this in one burst get the cheaper effect. */
const CROWD = 40;
const WHITE = 6;
const GOLD = 3;
/** Text is set this much larger and scaled down, because browsers round tiny font sizes. */
const TEXT_SCALE = 100;

const FIRED_BY = {
  row: 'row',
  column: 'column',
  square: 'bomb',
  colour: 'prism',
  board: 'prism',
  flight: 'firefly',
} as const;

/** With `isCalm`, only the figures: nothing flies or flashes. */
export function effectsOf(scene: Scene, board: Board, isCalm: boolean): Effect[] {
  const { step } = scene;
  const show = isCalm ? [] : [...hitEffects(scene, board)];
  switch (step.kind) {
    case 'burst': {
      const blasts = isCalm ? [] : step.burst.blasts;
      const points = step.burst.matches.map((match) =>
        label(middleOf(match.cells), pointsFor(match) * step.depth, match.colour),
      );
      return [
        ...conversionsOf(scene, blasts),
        ...show,
        ...blasts.map((blast) => blastEffect(blast, scene, board)),
        ...points,
      ];
    }
    case 'deliver':
      return step.cells.map((cell) => label(cell, POINTS.relic, GOLD));
    case 'hammer':
      return isCalm ? [] : [swing(step.cell, scene.seconds)];
    case 'burn':
      return step.cells
        .filter(({ index }) => scene.after.pieces[index]?.layers === 0 && !isCalm)
        .map((origin) =>
          blastEffect({ shape: 'square', origin, reach: 3, cells: [] }, scene, board),
        );
    default:
      return show;
  }
}

export function glint({ x, y }: Place): Effect {
  return {
    age: 0,
    seconds: 0.55,
    draw: ({ pen, sprites }, share) =>
      stamp(pen, sprites.sparkle(), x - 0.17, y - 0.19, 0.5 * Math.sin(share * Math.PI)),
  };
}

function* hitEffects({ step, before, after, timeOf }: Scene, { cells }: Board): Iterable<Effect> {
  const gathered =
    step.kind === 'burst' ? step.burst.births.flatMap(({ match }) => match.cells) : [];
  // With so much at once, nobody sees a shard tumble, and every frame counts.
  const isCrowded = step.kind === 'burst' && step.burst.struck.length > CROWD;
  for (const cell of cells) {
    const delay = timeOf.get(cell);
    const piece = before.pieces[cell.index];
    const jelly = before.jelly[cell.index] ?? 0;
    if (delay === undefined || !piece || piece === after.pieces[cell.index]) {
      continue;
    }
    if (isCrowded) {
      yield pop(cell, piece, delay);
      continue;
    }
    if (jelly !== after.jelly[cell.index]) {
      yield shatter(cell, (sprites) => sprites.jelly(jelly), delay);
    }
    if (step.kind === 'burst' && !gathered.includes(cell)) {
      yield shatter(cell, (sprites) => sprites.piece(piece), delay);
    }
    yield flash(cell, piece.colour < 0 ? WHITE : piece.colour, delay);
  }
}

/** Shows the specials that a prism makes of plain gems, from when its rays arrive until they burst. */
function conversionsOf({ before, timeOf }: Scene, blasts: readonly Blast[]): Effect[] {
  return blasts.flatMap(({ origin, shape }) => {
    const { kind, colour } = before.pieces[origin.index] ?? EMPTY;
    if (kind !== 'gem') {
      return [];
    }
    const special = pieceOf(FIRED_BY[shape], colour);
    return {
      age: -RAY_SECONDS / 2,
      seconds: (timeOf.get(origin) ?? RAY_SECONDS) - RAY_SECONDS / 2,
      draw: (easel) => drawPiece(easel, special, origin.x, origin.y, 1.1),
    };
  });
}

/** The sprite breaks into four shards, which tumble away. */
function shatter({ x, y }: Place, spriteOf: SpriteOf, delay: number): Effect {
  const shards = [0, 1, 2, 3].map((quarter) => ({
    column: quarter % 2,
    row: Math.floor(quarter / 2),
    speedX: ((quarter % 2) - 0.5) * (1 + 1.6 * Math.random()),
    speedY: Math.floor(quarter / 2) - 1.1 - Math.random(),
    spin: (Math.random() - 0.5) * 7,
  }));
  return {
    age: -delay,
    seconds: 0.5,
    draw({ pen, sprites }, share) {
      const sprite = spriteOf(sprites);
      const half = sprite.width / 2;
      const span = (SPRITE_SPAN / 2) * (1 - share * share);
      for (const { column, row, speedX, speedY, spin } of shards) {
        pen.save();
        pen.translate(x + speedX * share, y + (speedY + 2.4 * share) * share);
        pen.rotate(spin * share);
        pen.drawImage(
          sprite,
          column * half,
          row * half,
          half,
          half,
          (column - 1) * span,
          (row - 1) * span,
          span,
          span,
        );
        pen.restore();
      }
    },
  };
}

function pop({ x, y }: Place, piece: Piece, delay: number): Effect {
  return {
    age: -delay,
    seconds: 0.3,
    draw(easel, share) {
      easel.pen.globalAlpha = 1 - share;
      drawPiece(easel, piece, x, y, 1 + 0.7 * easeOut(share));
      stamp(easel.pen, easel.sprites.sparkle(), x, y, 1.2 * Math.sin(share * Math.PI));
    },
  };
}

function flash({ x, y }: Place, colour: number, delay: number): Effect {
  return {
    age: -delay,
    seconds: 0.24,
    draw({ pen, sprites }, share) {
      pen.globalAlpha = 1 - share;
      stamp(pen, sprites.glow(colour), x, y, mix(0.7, 1.35, easeOut(share)));
      stamp(pen, sprites.sparkle(), x, y, 0.9 * easeOut(share));
    },
  };
}

function label({ x, y }: Place, points: number, colour: number): Effect {
  return {
    age: 0,
    seconds: 0.85,
    draw({ pen }, share) {
      const scale = easeBack(Math.min(1, share * 5)) / TEXT_SCALE;
      pen.globalAlpha = Math.min(1, 4 * (1 - share));
      pen.translate(x, y - 0.5 * easeOut(share));
      pen.scale(scale, scale);
      pen.font = `${0.72 * TEXT_SCALE}px "Jersey 10", sans-serif`;
      pen.textAlign = 'center';
      pen.textBaseline = 'middle';
      pen.lineJoin = 'round';
      pen.lineWidth = 0.13 * TEXT_SCALE;
      pen.strokeStyle = tone(colour, -0.9);
      pen.fillStyle = tone(colour, 0.75);
      pen.strokeText(String(points), 0, 0);
      pen.fillText(String(points), 0, 0);
    },
  };
}

function swing({ x, y }: Place, seconds: number): Effect {
  return {
    age: 0,
    seconds,
    draw({ pen }, share) {
      // It turns round the end of its handle.
      pen.translate(x + 1.2, y + 0.3);
      pen.rotate(mix(0.9, -0.55, share ** 3));
      pen.transform(1.6, 0, 0, 1.6, -0.5, -0.68);
      paintHammer(pen);
    },
  };
}

/** The firefly swings out in an arc, with sparks behind it, while a ring closes on its target. */
function flight(
  { origin, cells: [target = origin] }: Blast,
  colour: number,
  delay: number,
): Effect {
  const [dx, dy] = [target.x - origin.x, target.y - origin.y];
  const placeAt = (share: number) => {
    const [way, arc] = [share * share, Math.sin(share * Math.PI)];
    return [origin.x + dx * way - 0.25 * dy * arc, origin.y + dy * way - 0.7 * arc] as const;
  };
  return {
    age: -delay,
    seconds: FLIGHT_SECONDS,
    draw(easel, share) {
      stroke(easel.pen, oval(target.x, target.y, mix(1.1, 0.45, share)), '#f4ff7a', 0.09 * share);
      for (const lag of [0.2, 0.14, 0.08].filter((one) => one < share)) {
        stamp(easel.pen, easel.sprites.sparkle(), ...placeAt(share - lag), 0.7 - 2 * lag);
      }
      drawPiece(
        easel,
        pieceOf('firefly', colour),
        ...placeAt(share),
        1 + 0.5 * Math.sin(share * Math.PI),
      );
    },
  };
}

function blastEffect(blast: Blast, { before, timeOf }: Scene, board: Board): Effect {
  const { shape, origin } = blast;
  const delay = timeOf.get(blast) ?? 0;
  if (shape === 'flight') {
    return flight(blast, before.pieces[origin.index]?.colour ?? GOLD, delay);
  }
  const seconds = shape === 'colour' || shape === 'board' ? RAY_SECONDS + 0.35 : 0.42;
  return {
    age: -delay,
    seconds,
    draw(easel, share) {
      easel.pen.globalCompositeOperation = 'lighter';
      easel.pen.translate(origin.x, origin.y);
      BLASTS[shape](easel, blast, share, board, (share * seconds) / BLAST_SECONDS_PER_CELL);
    },
  };
}

/** Drawn round the blast's origin. `travelled` is how many cells its front has come. */
type DrawBlast = (
  easel: Easel,
  blast: Blast,
  share: number,
  board: Board,
  travelled: number,
) => void;

const drawBeam: DrawBlast = (
  { pen, sprites },
  { shape, origin, reach },
  share,
  board,
  travelled,
) => {
  const [at, length] = shape === 'row' ? [origin.x, board.width] : [origin.y, board.height];
  const [from, to] = [Math.max(-at - 0.5, -travelled), Math.min(length - at - 0.5, travelled)];
  const half = (reach + 0.55) * (1 - share * share);
  pen.rotate(shape === 'row' ? 0 : TURN / 4);
  pen.fillStyle = linear(
    pen,
    [0, -half],
    [0, half],
    '#6cf0',
    '#7cdfff88',
    '#fff',
    '#7cdfff88',
    '#6cf0',
  );
  pen.fillRect(from, -half, to - from, 2 * half);
  stamp(pen, sprites.glow(WHITE), from, 0, 2 * half);
  stamp(pen, sprites.glow(WHITE), to, 0, 2 * half);
};

const drawExplosion: DrawBlast = ({ pen, sprites }, { reach }, share) => {
  const radius = (reach + 0.9) * easeOut(share);
  pen.globalAlpha = 1 - share * share;
  stamp(pen, sprites.glow(GOLD), 0, 0, radius * 2);
  stroke(pen, oval(0, 0, radius), '#ffe2a8', 0.35 * (1 - share));
};

const drawRays: DrawBlast = ({ pen, sprites }, { origin, cells }, share) => {
  const way = easeOut(Math.min(1, share * 2.4));
  const rays = new Path2D();
  pen.globalAlpha = Math.min(1, 2.5 * (1 - share));
  for (const cell of cells) {
    const [x, y] = [(cell.x - origin.x) * way, (cell.y - origin.y) * way];
    const bend = 0.18 * Math.sin(cell.index + share * 14);
    rays.moveTo(0, 0);
    rays.quadraticCurveTo(x / 2 - y * bend, y / 2 + x * bend, x, y);
    stamp(pen, sprites.sparkle(), x, y, 0.75);
  }
  stroke(pen, rays, `hsl(${share * 540} 100% 60% / 0.45)`, 0.16);
  stroke(pen, rays, '#fff', 0.04);
  stamp(pen, sprites.glow(WHITE), 0, 0, 1.6);
};

const drawWave: DrawBlast = ({ pen, sprites }, _blast, share, _board, travelled) => {
  const radius = Math.max(0, travelled - RAY_SECONDS / BLAST_SECONDS_PER_CELL);
  pen.globalAlpha = Math.min(1, 2.5 * (1 - share));
  stamp(pen, sprites.glow(WHITE), 0, 0, 1 + 5 * share);
  fill(pen, oval(0, 0, share), '#fff');
  stroke(pen, oval(0, 0, radius), `hsl(${share * 540} 100% 70% / 0.6)`, 0.8);
};

const BLASTS: Record<Exclude<Blast['shape'], 'flight'>, DrawBlast> = {
  row: drawBeam,
  column: drawBeam,
  square: drawExplosion,
  colour: drawRays,
  board: drawWave,
};

function middleOf(places: readonly Place[]): Place {
  return {
    x: sum(places.map(({ x }) => x)) / places.length,
    y: sum(places.map(({ y }) => y)) / places.length,
  };
}
