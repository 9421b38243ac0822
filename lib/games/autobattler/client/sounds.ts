import type { Sound } from '@/lib/canvas/tones';
import type { LogEvent } from '../rules/state';
import type { Order } from './prediction';

function chime(hertz: readonly number[], stepSeconds: number, gain = 0.3): Sound {
  return hertz.map((pitch, index) => ({
    wave: 'triangle',
    hertz: pitch,
    delaySeconds: index * stepSeconds,
    seconds: index === hertz.length - 1 ? 0.45 : 0.18,
    gain,
  }));
}

const knock: Sound = [
  { wave: 'triangle', hertz: 220, toHertz: 110, seconds: 0.09, gain: 0.6 },
  { wave: 'noise', hertz: 1800, toHertz: 400, seconds: 0.04, gain: 0.25 },
];
const gong: Sound = [
  { wave: 'sine', hertz: 147, seconds: 1.1, gain: 0.5 },
  { wave: 'triangle', hertz: 311, toHertz: 296, seconds: 0.8, gain: 0.2 },
  { wave: 'noise', hertz: 2400, toHertz: 200, seconds: 0.3, gain: 0.2 },
];
const sparkle = chime([659, 880, 1109, 1319], 0.06);

export const sounds = {
  buy: chime([1319, 1760], 0.05, 0.2),
  sell: chime([1568, 1319, 988], 0.045, 0.2),
  payday: chime([1319, 1568, 2093], 0.06, 0.15),
  move: knock,
  equip: [...knock, { wave: 'square', hertz: 1900, toHertz: 1500, seconds: 0.07, gain: 0.06 }],
  reroll: [0, 0.05, 0.11, 0.18].map((delaySeconds) => ({
    wave: 'noise',
    hertz: 3200,
    toHertz: 900,
    seconds: 0.05,
    delaySeconds,
    gain: 0.3,
  })),
  buy_xp: [{ wave: 'sine', hertz: 440, toHertz: 880, seconds: 0.16, gain: 0.25 }],
  lock: [{ wave: 'square', hertz: 700, toHertz: 400, seconds: 0.05, gain: 0.12 }],
  pick_augment: sparkle,
  pick_carousel: sparkle,
  next: gong,
  unready: knock,
  turn: chime([880, 1319], 0.1),
  tick: [{ wave: 'square', hertz: 1100, toHertz: 1000, seconds: 0.04, gain: 0.08 }],
  autoplay: gong,
  watch: gong,
  lift: [{ wave: 'sine', hertz: 520, toHertz: 760, seconds: 0.06, gain: 0.15 }],
  upgrade: chime([523, 659, 784, 1047, 1568], 0.07),
  refused: [{ wave: 'sawtooth', hertz: 140, toHertz: 95, seconds: 0.18, gain: 0.2 }],
  blow: [{ wave: 'noise', hertz: 1300, toHertz: 250, seconds: 0.08, gain: 0.3 }],
  shot: [{ wave: 'triangle', hertz: 900, toHertz: 380, seconds: 0.07, gain: 0.1 }],
  cast: [
    { wave: 'sine', hertz: 330, toHertz: 990, seconds: 0.22, gain: 0.18 },
    { wave: 'noise', hertz: 500, toHertz: 3500, seconds: 0.25, gain: 0.14 },
  ],
  death: [
    { wave: 'triangle', hertz: 200, toHertz: 50, seconds: 0.3, gain: 0.45 },
    { wave: 'noise', hertz: 2600, toHertz: 200, seconds: 0.25, gain: 0.25 },
  ],
  won: chime([523, 659, 784, 1047], 0.1, 0.35),
  lost: chime([392, 349, 262], 0.15),
  drawn: chime([440, 494, 440], 0.15),
} satisfies Record<string, Sound>;

export function soundOf({ action }: Order, logEvents: readonly LogEvent[]): Sound {
  const isUpgrade = logEvents.some(
    ({ type }) => type === 'merged' || type === 'forged' || type === 'level',
  );
  return isUpgrade ? sounds.upgrade : sounds[action];
}
