import { type Intensity, joinBars, rest, SCALES, type Theme } from '@/lib/canvas/music/score';
import { isPitchedBattle, type PlayState } from './play-state';

const VERSE = `
  1' - - 7 1' - 5 -  | 3 - 4 - 5 - - -    | 6 - - 5 6 - 1' -   | 7 - - - 4 - - - |
  1' - - 7 1' - 3' - | 3' - 2' - 1' - - - | 6 - - 1' 4' - 3' - | 2' - - - - - . .`;
const BRIDGE = `
  3' - - 1' 6 - 1' - | 4' - - 2' 7 - 2' - | 5' - - 4' 3' - 2' - | 3' - - - 1' - - - |
  4' - 3' - 1' - 6 - | 1' - - - 3' - - -  | 2' - - - 7 - 1' -   | 2' - - - - - . .`;

/** In A minor: a harp for sneaking, drums for a fight, and a reed when there is no way out. */
// biome-ignore format: a score
export const CELLAR_THEME: Theme = {
  beatsPerMinute: 132,
  beatsPerBar: 4,
  root: 57,
  scale: SCALES.minor,
  chords: '1 1 6, 7, 1 1 4, 5,  6, 7, 3 1 4, 6, 7, 7,',
  parts: [
    { instrument: 'strings', gain: 0.032, intensities: [0, 1, 2], followsChords: true, bars: '1,+5,+3' },
    { instrument: 'harp',    gain: 0.1,   intensities: [0, 1],    followsChords: true, bars: "1 . 5 . 1' . 5 . | 1 . 5 . 3' . 1' 5" },
    { instrument: 'flute',   gain: 0.12,  intensities: [0, 1],    bars: joinBars(rest(16), VERSE, BRIDGE) },
    { instrument: 'bass',    gain: 0.09,  intensities: [1, 2],    octave: -1, followsChords: true, bars: "1 1 1' 1 1 1' 1 5" },
    { instrument: 'kick',    gain: 0.3,   intensities: [1, 2],    bars: 'x . . . x x . .' },
    { instrument: 'snare',   gain: 0.16,  intensities: [1, 2],    bars: '. x . x | . x . x | . x . x | . . x . . x o x' },
    { instrument: 'hat',     gain: 0.12,  intensities: [2],       bars: 'o x o x o x o x' },
    { instrument: 'harp',    gain: 0.07,  intensities: [2],       followsChords: true, bars: "1 5 1' 3' 1 5 1' 3' 1 5 1' 3' 5' 3' 1' 5" },
    { instrument: 'reed',    gain: 0.09,  intensities: [2],       bars: joinBars(VERSE, BRIDGE) },
  ],
};

const LULLABY = `
  5 - - 4 3 - | 4 - - - 2 -  | 1 - 4 - 6 - | 5 - - - . . |
  7 - - 6 5 - | 4 - 2 - 7, - | 1 - - 2 4 - | 2 - - - . .`;

// biome-ignore format: a score
export const CAMP_THEME: Theme = {
  beatsPerMinute: 78,
  beatsPerBar: 3,
  root: 62,
  scale: SCALES.dorian,
  chords: '1 7, 4, 1 3 7, 4, 5,',
  parts: [
    { instrument: 'harp',  gain: 0.15, intensities: [0, 1, 2], octave: -1, followsChords: true, bars: "1 5 1' 3' 1' 5" },
    { instrument: 'flute', gain: 0.14, intensities: [0, 1, 2], bars: joinBars(LULLABY, rest(16)) },
    { instrument: 'piano', gain: 0.12, intensities: [0, 1, 2], octave: 1, bars: joinBars(rest(8), LULLABY, rest(8)) },
  ],
};

export function intensityOf(state: PlayState, isFighting: boolean): Intensity | null {
  if (state.panel === 'pause' || state.panel === 'dead' || state.panel === 'won') {
    return null;
  }
  if (isPitchedBattle(state)) {
    return 2;
  }
  return isFighting ? 1 : 0;
}
