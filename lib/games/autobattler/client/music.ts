import { type Intensity, joinBars, rest, SCALES, type Theme } from '@/lib/canvas/music/score';

/** With this little life, a lost fight may be the last. */
const LOW_LIFE = 30;

const VERSE = `
  5 - . 5 #4 5 | 1' - 5 - 3 -  | 6 - . 6 5 6  | 1' - 6 - 4 - |
  5 - 7 - 2' - | 2' - 1' 7 6 5 | 3 - 5 - 1' - | 7 - - - . .`;
const BRIDGE = `
  1' - - 6 1' 3' | 3' - 2' - 1' - | 6 - - 4 6 1' | 5 - - - 3 - |
  4 - 6 - 1' -   | 5 - 3 - 1 -    | 2 - 5 - 7, - | 1 - - - . .`;

/** A witches' waltz in D minor. */
// biome-ignore format: a score
export const THEME: Theme = {
  beatsPerMinute: 138,
  beatsPerBar: 3,
  root: 62,
  scale: SCALES.harmonicMinor,
  chords: '1 1 4, 4, 5, 5, 1 5,  6, 6, 4, 1 4, 1 5, 1',
  parts: [
    { instrument: 'bass',    gain: 0.11,  intensities: [0, 1, 2], octave: -1, followsChords: true, bars: '1 . . | 5, . .' },
    { instrument: 'harp',    gain: 0.06,  intensities: [0, 1, 2], followsChords: true, bars: '. . 1+3+5 . 1+3+5 .' },
    { instrument: 'reed',    gain: 0.08,  intensities: [0],       bars: joinBars(VERSE, BRIDGE, rest(32)) },
    { instrument: 'marimba', gain: 0.14,  intensities: [0],       followsChords: true, bars: joinBars(rest(16), ...Array(8).fill("1' . 5 . 3 . | 5 . . 3 5 ."), rest(16)) },
    { instrument: 'bell',    gain: 0.11,  intensities: [0],       octave: 1, bars: joinBars(rest(32), VERSE, BRIDGE) },
    { instrument: 'brass',   gain: 0.07,  intensities: [1, 2],    bars: joinBars(VERSE, BRIDGE) },
    { instrument: 'tom',     gain: 0.27,  intensities: [1, 2],    bars: 'x . . . . . | x . . . o o' },
    { instrument: 'snare',   gain: 0.14,  intensities: [1, 2],    bars: '. . x o x .' },
    { instrument: 'strings', gain: 0.03,  intensities: [2],       followsChords: true, bars: "1,+5,+3" },
    { instrument: 'marimba', gain: 0.09,  intensities: [2],       octave: 1, followsChords: true, bars: "1 3 5 1' 5 3 1 3 5 1' 5 3" },
  ],
};

export function intensityOf(isFighting: boolean, life: number): Intensity {
  if (!isFighting) {
    return 0;
  }
  return life <= LOW_LIFE ? 2 : 1;
}
