// Runs in Chromium, and renders with the sequencer that the games play.
import { strFromU8 } from 'fflate';
import { type Intensity, loopSeconds } from '@/lib/canvas/music/score';
import { Sequencer } from '@/lib/canvas/music/sequencer';
import { THEMES, type ThemeName } from './themes';

export const SAMPLE_RATE = 44_100;
/** How far a recording goes into the second round. */
export const OVERLAP_SECONDS = 6;
/** Notes are scheduled a little at a time, as in play: all at once, they take far longer to render. */
const TICK_SECONDS = 1;

/** Both channels, interleaved, as the bytes of 32-bit samples in Base64. */
export async function render(name: ThemeName, intensity: Intensity): Promise<string> {
  const seconds = loopSeconds(THEMES[name]) + OVERLAP_SECONDS;
  const audio = new OfflineAudioContext(2, Math.round(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const sequencer = new Sequencer(audio, THEMES[name]);
  sequencer.output.connect(audio.destination);
  sequencer.playAhead(2 * TICK_SECONDS, intensity);
  for (let time = TICK_SECONDS; time < seconds - TICK_SECONDS; time += TICK_SECONDS) {
    audio.suspend(time).then(() => {
      sequencer.playAhead(2 * TICK_SECONDS, intensity);
      return audio.resume();
    });
  }
  const buffer = await audio.startRendering();
  const samples = new Float32Array(2 * buffer.length);
  for (const channel of [0, 1]) {
    buffer.getChannelData(channel).forEach((sample, index) => {
      samples[2 * index + channel] = sample;
    });
  }
  return btoa(strFromU8(new Uint8Array(samples.buffer), true));
}
