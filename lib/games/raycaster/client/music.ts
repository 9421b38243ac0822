import { playSound } from '@/lib/canvas/audio';
import { isFighting } from '../rules/state';
import type { World } from '../rules/world';

const STEPS_PER_BEAT = 16;
/** Semitones above the root, one per beat; null is a rest. */
const BASS = [0, null, 0, 0, null, 3, 0, null, 1, null, 1, 1, null, -2, -2, null];
const BELLS = [24, 27, 31, 25, 24, 22, 19, 25];
/** One key per level, in hertz. */
const ROOTS = [73.4, 82.4, 65.4, 87.3, 69.3, 61.7, 77.8];

/** Call once per step. Slow bells toll all the time; bass and drum join while enemies are awake. */
export function playMusic({ state: { steps, level, enemies } }: World): void {
  if (steps % STEPS_PER_BEAT !== 0) {
    return;
  }
  const beat = steps / STEPS_PER_BEAT;
  const pitch = (semitones = 0) => (ROOTS[level] ?? 70) * 2 ** (semitones / 12);
  const bass = BASS[beat % BASS.length];

  if (beat % 8 === 0) {
    playSound([
      { wave: 'sine', hertz: pitch(BELLS[(beat / 8) % BELLS.length]), seconds: 3.5, gain: 0.05 },
      { wave: 'triangle', hertz: pitch(BASS[beat % BASS.length] ?? 0), seconds: 4, gain: 0.1 },
    ]);
  }
  if (typeof bass === 'number' && enemies.some(isFighting)) {
    playSound([
      { wave: 'sawtooth', hertz: pitch(bass), seconds: 0.35, gain: 0.08 },
      { wave: 'noise', hertz: beat % 4 === 2 ? 4000 : 300, seconds: 0.08, gain: 0.08 },
    ]);
  }
}
