import type { Realm } from '../../../lib/games/autobattler/client/art/palette';
import type { Gait } from '../../../lib/games/autobattler/client/creatures/rig';
import { limb, oval, type Shapes } from './shapes';

export interface Palette {
  readonly main: string;
  readonly second: string;
  readonly dark: string;
  readonly light: string;
  readonly glow: string;
}

// biome-ignore format: one line a realm keeps the table readable
export const PALETTES: Readonly<Record<Realm, Palette>> = {
  ember: { main: '#f4562e', second: '#ff9d35', dark: '#a12a35', light: '#ffe0a8', glow: '#ffd83d' },
  tide: { main: '#2fc0dc', second: '#ff8878', dark: '#2570c4', light: '#d6fbf2', glow: '#7dffe0' },
  grove: { main: '#7fd147', second: '#b37a45', dark: '#35904c', light: '#f8efc4', glow: '#d9ff6b' },
  frost: { main: '#a5d9ff', second: '#e4f2ff', dark: '#4f7ad1', light: '#ffffff', glow: '#6ff0ff' },
  storm: { main: '#8189f2', second: '#c8cffa', dark: '#484aab', light: '#f4f4ff', glow: '#ffe83d' },
  gloom: { main: '#a05ce0', second: '#a59dc0', dark: '#5a3590', light: '#f1e8f7', glow: '#b0ff6b' },
  clockwork: { main: '#e3a845', second: '#a3b3c6', dark: '#75606a', light: '#eef2f5', glow: '#55f7d5' },
  dawn: { main: '#ffc94a', second: '#ff8fb0', dark: '#e8803a', light: '#fff8e6', glow: '#fff3a0' },
  wild: { main: '#93b85c', second: '#a08f88', dark: '#5d6b58', light: '#e9e2c8', glow: '#ff9a3c' },
};

/** What moves as one: the joint that it turns about, and its shapes from back to front. */
export type Part = readonly [x: number, y: number, ...shapes: Shapes[]];

export type EyeStyle = 'bead' | 'wide' | 'fierce' | 'sleepy' | 'lit';

export interface Design {
  readonly gait?: Gait;
  /** A tail or wings, behind everything else. */
  readonly back?: Part;
  readonly legs?: readonly [Part, Part];
  readonly body: Shapes;
  /** Without one, the eyes are on the body. */
  readonly head?: Part;
  /** The point between them; with no gap there is only one. */
  readonly eyes: readonly [x: number, y: number, gap: number, radius: number, style: EyeStyle];
  /** What strikes. It is drawn over the gear that it holds. */
  readonly arm?: Part;
  /** Where the role's gear is held. A creature with gear of its own has none. */
  readonly grip?: readonly [x: number, y: number, degrees: number, scale: number];
  /** Where the second and third star's ornaments sit. */
  readonly crown: readonly [x: number, y: number];
}

export type Designs = Readonly<Record<string, (palette: Palette) => Design>>;

function leg(x: number, top: number, width: number, colour: string, foot: string): Shapes {
  return [
    limb(`M${x} ${top}V${95 - width / 2}`, width, colour),
    oval(x + 2, 92.5, width / 2 + 2.5, 4, foot),
  ];
}

/** Legs at these places. Every other one swings with the first. */
export function legsAt(
  places: readonly number[],
  top: number,
  width: number,
  colour: string,
  foot = colour,
): readonly [Part, Part] {
  const half = (parity: number): Part => {
    const own = places.filter((_, index) => index % 2 === parity);
    const middle = own.reduce((sum, x) => sum + x, 0) / own.length;
    return [middle, top, own.map((x) => leg(x, top, width, colour, foot))];
  };
  return [half(1), half(0)];
}

/** A straight arm from the shoulder to a fist. */
export function armTo(
  [x, y, handX, handY]: readonly [number, number, number, number],
  width: number,
  colour: string,
  hand = colour,
): Part {
  const fist = width / 2 + 1.5;
  return [
    x,
    y,
    limb(`M${x} ${y}L${handX} ${handY}`, width, colour),
    oval(handX, handY, fist, fist, hand),
  ];
}
