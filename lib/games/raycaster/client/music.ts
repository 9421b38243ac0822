import { type Intensity, joinBars, rest, SCALES, type Theme } from '@/lib/canvas/music/score';
import { isFighting } from '../rules/state';
import type { SessionState } from './level-session';

const BELLS = `
  5 - - - | 1' - 2' - | 2' - 6 - | 5 - - -  | 3 - - -  | 5 - 6 5 | 4 - - - | 2 - - - |
  3 - 6 - | 1' - - -  | 7 - 4 -  | 2' - - - | 1' - 6 - | 4 - - - | 6 - 4 - | 2 - - -`;
const CALL = `
  1 - - - 2 1 7, -   | 1 - 5, - - - . . | 2 - - - 3 2 1 2  | 1 - - - - - . . |
  3 - - - 4 3 2 -    | 3 - 5 - - - . .  | 4 - - 2 7, - 2 - | 2 - - - - - . . |
  3 - 1 - 6, - 1 3   | 6 - - - 5 - 3 -  | 4 - 2 - 7, - 2 4 | 7 - - - 6 - 4 - |
  6 - - 5 4 - 1 -    | 4 - - - - - . .  | 4 - 2 - 6, - 2 - | 2 - - - 3 2 3 2`;

/** Bells toll over a drone. Bass and drums join a fight, and brass a boss. */
// biome-ignore format: a score
const KEEP: Omit<Theme, 'root'> = {
  beatsPerMinute: 126,
  beatsPerBar: 4,
  scale: SCALES.phrygian,
  chords: '1 1 2 1 1 1 7, 2  6, 6, 7, 7, 4, 4, 2 2',
  parts: [
    { instrument: 'strings', gain: 0.047, intensities: [0, 1, 2], followsChords: true, bars: '1+5' },
    { instrument: 'bell',    gain: 0.15,  intensities: [0, 1],    octave: 1, bars: joinBars(BELLS, rest(16)) },
    { instrument: 'harp',    gain: 0.12,  intensities: [0, 1],    octave: 1, followsChords: true, bars: joinBars(rest(16), ...Array(8).fill('1 . . 5 . . 3 . | . . 5 . 1 . . .')) },
    { instrument: 'tom',     gain: 0.21,  intensities: [0],       bars: 'x o . . . . . . | .' },
    { instrument: 'growl',   gain: 0.15,  intensities: [1, 2],    octave: -1, followsChords: true, bars: "1 . 1 1 . 1 1' . 1 . 1 1 5 . 1 ." },
    { instrument: 'kick',    gain: 0.35,  intensities: [1, 2],    bars: 'x . . x x . . . | x . . x x . . x' },
    { instrument: 'snare',   gain: 0.2,   intensities: [1, 2],    bars: '. x . x | . x . x | . x . x | . . x . . o x x' },
    { instrument: 'hat',     gain: 0.13,  intensities: [2],       bars: 'x o x o x o x o x o x o x o x o' },
    { instrument: 'brass',   gain: 0.07,  intensities: [2],       octave: 1, bars: CALL },
  ],
};

/** Each level has its key. */
export const THEMES = [50, 52, 48, 53, 49, 47, 51].map((root): Theme => ({ ...KEEP, root }));

export function intensityOf({ phase, play, hud }: SessionState): Intensity | null {
  if (phase !== 'playing' || !play || !hud) {
    return null;
  }
  if (hud.bossPercent > 0 || hud.task === 'flee' || hud.task === 'holdOut') {
    return 2;
  }
  return play.world.state.enemies.some(isFighting) ? 1 : 0;
}
