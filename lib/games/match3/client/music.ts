import { type Intensity, joinBars, rest, SCALES, type Theme } from '@/lib/canvas/music/score';
import type { Play } from './play';

/** With so few left the music hurries, a little before the counter turns red. */
const LAST = { moves: 5, seconds: 15 };

const VERSE = `
  5 . 3 5 . 1' . 5  | 2' . 7 5 . . 2 .  | 3 . 6 1' . 6 . 3  | 6 - - . 4 5 6 . |
  5 . 3 5 . 1' . 3' | 2' . 7 2' . 5 . . | 1' . 6 4 . 6 1' . | 2' - - . 7 . 5 .`;
const BRIDGE = `
  3' - 2' 1' . 6 . . | 1' - 7 6 . 4 . .    | 3 . 5 . 1' . 3' . | 2' - - - . . 5 7 |
  2' . 1' 6 . 4 . 6  | 1' . 6 1' . 4' . 3' | 2' . 7 . 5 . 7 .  | 2' - - - . . . .`;

/** In C major, like the chimes of a cascade. */
// biome-ignore format: a score
export const THEME: Theme = {
  beatsPerMinute: 112,
  beatsPerBar: 4,
  root: 60,
  scale: SCALES.major,
  chords: '1 5, 6, 4, 1 5, 4, 5,  6, 4, 1 5, 2 4, 5, 5,',
  parts: [
    { instrument: 'strings', gain: 0.021, intensities: [0, 1, 2], followsChords: true, bars: '1+3+5' },
    { instrument: 'marimba', gain: 0.2,   intensities: [0, 1, 2], bars: joinBars(VERSE, BRIDGE, rest(16)) },
    { instrument: 'harp',    gain: 0.08,  intensities: [0, 1],    followsChords: true, bars: joinBars(rest(16), ...Array(16).fill("1 5 1' 3' . 1' 5 .")) },
    { instrument: 'flute',   gain: 0.12,  intensities: [0, 1, 2], bars: joinBars(rest(24), BRIDGE) },
    { instrument: 'bass',    gain: 0.08,  intensities: [0],       octave: -1, followsChords: true, bars: '1 - . .' },
    { instrument: 'bass',    gain: 0.08,  intensities: [1, 2],    octave: -1, followsChords: true, bars: '1 - . 1 5, - 1 .' },
    { instrument: 'kick',    gain: 0.27,  intensities: [1, 2],    bars: 'x . x .' },
    { instrument: 'hat',     gain: 0.13,  intensities: [1],       bars: '. x . x . x o x' },
    { instrument: 'hat',     gain: 0.15,  intensities: [2],       bars: 'o o x o o o x o o o x o o o x x' },
    { instrument: 'snare',   gain: 0.16,  intensities: [2],       bars: '. x . x | . . x . . o x o' },
    { instrument: 'harp',    gain: 0.08,  intensities: [2],       followsChords: true, bars: "1 3 5 1' 3' 1' 5 3 1 3 5 1' 3' 1' 5 3" },
  ],
};

/** By the board as far as it has been played back, so that the music tells nothing ahead of it. */
export function intensityOf({ store, game }: Play): Intensity | null {
  const { still, playedSeconds, isPaused, ending } = store.getState();
  if (isPaused || ending) {
    return null;
  }
  const isLow = (allowed: number | null, used: number, few: number) =>
    allowed !== null && allowed - used <= few;
  if (still.tally.moves === 0) {
    return 0;
  }
  return isLow(game.movesAllowed, still.tally.moves, LAST.moves) ||
    isLow(game.secondsAllowed, playedSeconds, LAST.seconds)
    ? 2
    : 1;
}
