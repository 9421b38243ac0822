import { type Intensity, joinBars, rest, SCALES, type Theme } from '@/lib/canvas/music/score';
import type { Board } from '../rules/board';

const VERSE = `
  3 - - 5 6 - 5 - | 3 - - - . . 1 2  | 4 - - 6 1' - 6 - | 5 - - - . . . . |
  3 - - 5 6 - 1' - | 6 - - 5 3 - 1 - | 4 - 3 - 1 - 6, - | 2 - - - - - . .`;
const BRIDGE = `
  6 - 1' - 3' - - 2' | 2' - - 7 5 - . . | 7 - 5 - 3 - 5 7 | 6 - - - . . 3 5 |
  6 - - 4 2 - 4 6    | 7 - - 6 5 - 2 -  | 3 - - 2 1 - - - | .`;

/** A slow swing in F major, to think to. */
// biome-ignore format: a score
export const THEME: Theme = {
  beatsPerMinute: 92,
  beatsPerBar: 4,
  swing: 0.14,
  root: 53,
  scale: SCALES.major,
  chords: '1 6, 2 5, 1 6, 4, 5,  4, 5, 3 6, 2 5, 1 1',
  parts: [
    { instrument: 'piano',   gain: 0.05, intensities: [0, 1, 2], followsChords: true, bars: '3+5+7 - - 3+5+7 - - . . | 3+5+7 - - - - - . .' },
    { instrument: 'piano',   gain: 0.13, intensities: [0, 1, 2], octave: 1, bars: joinBars(VERSE, BRIDGE, rest(16)) },
    { instrument: 'flute',   gain: 0.1,  intensities: [0, 1, 2], octave: 1, bars: joinBars(rest(24), BRIDGE) },
    { instrument: 'bass',    gain: 0.07, intensities: [0],       octave: -1, followsChords: true, bars: '1 - 5 .' },
    { instrument: 'bass',    gain: 0.07, intensities: [1, 2],    octave: -1, followsChords: true, bars: '1 3 5 3 | 1 5 1\' 5' },
    { instrument: 'hat',     gain: 0.1,  intensities: [1, 2],    bars: 'o . x o o . x o' },
    { instrument: 'kick',    gain: 0.2,  intensities: [2],       bars: 'x . . o x . . .' },
    { instrument: 'marimba', gain: 0.06, intensities: [2],       octave: 1, followsChords: true, bars: '. 1 5 1 . 1 5 3' },
  ],
};

/** By the board's filling alone: music that heard a threat would give it away. */
export function intensityOn({ moves, size }: Board): Intensity {
  const filled = moves.length / (size.x * size.y);
  if (filled >= 0.55) {
    return 2;
  }
  return filled >= 0.2 ? 1 : 0;
}
