import { playSound } from '@/lib/canvas/audio';
import type { Sound, Tone } from '@/lib/canvas/tones';
import type { Blast } from '../rules/blasts';
import { FLIGHT_SECONDS, hasExploded, type Scene } from './scenes';

/** Semitones of a pentatonic scale, which a cascade climbs. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];
/** More at once would only be noise. */
const MAX_BLAST_SOUNDS = 5;

const note = (semitones: number) => 523.25 * 2 ** (semitones / 12);

function chime(semitones: number, delaySeconds = 0, seconds = 0.3): Tone[] {
  return [
    { wave: 'sine', hertz: note(semitones), seconds, delaySeconds, gain: 0.26 },
    {
      wave: 'triangle',
      hertz: note(semitones + 12),
      seconds: seconds / 2,
      delaySeconds,
      gain: 0.09,
    },
  ];
}

const run = (notes: readonly number[], gapSeconds: number, seconds?: number): Sound =>
  notes.flatMap((semitones, index) => chime(semitones, index * gapSeconds, seconds));

export const SOUNDS = {
  select: [{ wave: 'sine', hertz: 880, toHertz: 1100, seconds: 0.06, gain: 0.16 }],
  swap: [{ wave: 'triangle', hertz: 320, toHertz: 560, seconds: 0.1, gain: 0.16 }],
  refusal: [
    { wave: 'triangle', hertz: 260, toHertz: 220, seconds: 0.1, gain: 0.22 },
    { wave: 'triangle', hertz: 200, toHertz: 150, seconds: 0.16, delaySeconds: 0.15, gain: 0.22 },
  ],
  fall: [{ wave: 'sine', hertz: 190, toHertz: 90, seconds: 0.07, delaySeconds: 0.17, gain: 0.14 }],
  crack: [{ wave: 'noise', hertz: 2400, toHertz: 400, seconds: 0.16, gain: 0.3 }],
  birth: run([12, 16, 19], 0.045, 0.2),
  deliver: run([7, 12, 16, 19], 0.07),
  spread: [{ wave: 'sawtooth', hertz: 70, toHertz: 130, seconds: 0.28, gain: 0.1 }],
  shuffle: [{ wave: 'noise', hertz: 400, toHertz: 4000, seconds: 0.9, gain: 0.2 }],
  finale: run([0, 4, 7, 12, 7, 12, 16], 0.09, 0.4),
  convey: [0, 0.1, 0.2].map((delaySeconds) => ({
    wave: 'square',
    hertz: 130,
    toHertz: 90,
    seconds: 0.05,
    delaySeconds,
    gain: 0.05,
  })),
  burn: [{ wave: 'noise', hertz: 7000, toHertz: 4000, seconds: 0.14, gain: 0.08 }],
  hammer: [{ wave: 'sine', hertz: 220, toHertz: 50, seconds: 0.2, delaySeconds: 0.28, gain: 0.45 }],
  bomb: run([12, 16, 19], 0.06),
  moves: run([7, 12, 16], 0.08),
  chest: run([0, 4, 7, 12, 16, 19, 24], 0.07, 0.5),
  tick: [{ wave: 'square', hertz: 1200, seconds: 0.04, gain: 0.06 }],
  lost: run([-3, -5, -8, -12], 0.18, 0.5),
} as const satisfies Record<string, Sound>;

const ZAP: Sound = [
  { wave: 'sawtooth', hertz: 1500, toHertz: 180, seconds: 0.26, gain: 0.1 },
  { wave: 'noise', hertz: 6000, toHertz: 900, seconds: 0.26, gain: 0.16 },
];
const BOOM: Sound = [
  { wave: 'sine', hertz: 140, toHertz: 38, seconds: 0.42, gain: 0.5 },
  { wave: 'noise', hertz: 1500, toHertz: 120, seconds: 0.42, gain: 0.4 },
];
const RAYS = run([7, 9, 12, 16, 19, 24], 0.055, 0.25);

const BLASTS: Record<Blast['shape'], Sound> = {
  row: ZAP,
  column: ZAP,
  square: BOOM,
  colour: RAYS,
  flight: [
    { wave: 'triangle', hertz: 500, toHertz: 1800, seconds: FLIGHT_SECONDS, gain: 0.1 },
    ...chime(19, FLIGHT_SECONDS),
  ],
  board: [...RAYS, ...delayed(BOOM, 0.36)],
};

export function starsSound(stars: number): Sound {
  return delayed(run([7, 12, 19].slice(0, stars), 0.3, 0.6), 0.25);
}

export function playSceneSound({ step, before, after, timeOf }: Scene): void {
  if (step.kind !== 'burst') {
    playSound(hasExploded(after) ? BOOM : SOUNDS[step.kind]);
    return;
  }
  const { blasts, births, struck } = step.burst;
  const pitch = SCALE[Math.min(step.depth, SCALE.length) - 1] ?? 0;
  const breaksObstacle = struck.some(({ index }) => {
    const piece = before.pieces[index];
    return piece?.isLocked || ['stone', 'iron', 'nut', 'moss'].includes(piece?.kind ?? '');
  });
  playSound([
    ...chime(pitch),
    ...chime(pitch + 7, 0.05),
    ...(breaksObstacle ? SOUNDS.crack : []),
    ...(births.length > 0 ? delayed(SOUNDS.birth, 0.1) : []),
    ...blasts
      .slice(0, MAX_BLAST_SOUNDS)
      .flatMap((blast) => delayed(BLASTS[blast.shape], timeOf.get(blast) ?? 0)),
  ]);
}

function delayed(sound: Sound, seconds: number): Sound {
  return sound.map((tone) => ({ ...tone, delaySeconds: (tone.delaySeconds ?? 0) + seconds }));
}
