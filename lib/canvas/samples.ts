import { playTone, type Sound, secondsOf } from './tones';

/** More than any one game has. At about 0.1 MB each, all are dropped once there are this many. */
const MAX_SAMPLES = 160;

/** By the sound as JSON, since some are put together anew each time. Null while it is rendered. */
const samples = new Map<string, AudioBuffer | null>();

/**
 * A sound as a buffer, once it has been asked for before. That plays with two audio nodes, where its
 * tones take up to three each, which stalls a slow phone in a busy fight.
 */
export function sampleOf(sound: Sound, sampleRate: number): AudioBuffer | null {
  const key = JSON.stringify(sound);
  if (!samples.has(key)) {
    if (samples.size >= MAX_SAMPLES) {
      samples.clear();
    }
    samples.set(key, null);
    const audio = new OfflineAudioContext(1, Math.ceil(secondsOf(sound) * sampleRate), sampleRate);
    for (const tone of sound) {
      playTone(audio, tone, 1, 0).connect(audio.destination);
    }
    audio.startRendering().then((buffer) => samples.set(key, buffer));
  }
  return samples.get(key) ?? null;
}
