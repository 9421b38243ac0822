import { usePreferences } from '@/lib/platform/browser/preferences';
import { startAudio } from '../audio';
import type { Intensity, Theme } from './score';
import { Sequencer } from './sequencer';

const TICK_MS = 100;
/** The page may be busy for this long, less a tick, before the music stumbles. */
const AHEAD_SECONDS = 0.5;
const FADE_SECONDS = 0.15;
const FADED_MS = 1000;
/** A fight's music outlasts it by this much, so that it does not flicker between two enemies. */
const LINGER_SECONDS = 3;

/**
 * Plays a theme at the player's volume until `signal` aborts. It asks `intensityOf` ten times a second,
 * and waits while that is null or the page is hidden.
 */
export function playMusic(
  theme: Theme,
  intensityOf: () => Intensity | null,
  signal: AbortSignal,
): void {
  let sequencer: Sequencer | undefined;
  let held: { intensity: Intensity; until: number } = { intensity: 0, until: 0 };
  let loudness = 0;

  function fadeTo(wanted: number): void {
    if (sequencer && wanted !== loudness) {
      const { gain, context } = sequencer.output;
      gain.setTargetAtTime(wanted, context.currentTime, FADE_SECONDS);
      loudness = wanted;
    }
  }

  function tick(): void {
    const { musicVolume } = usePreferences.getState();
    const intensity = document.hidden || musicVolume === 0 ? null : intensityOf();
    const audio = intensity === null ? undefined : startAudio();
    if (intensity === null || audio?.state !== 'running') {
      fadeTo(0);
      return;
    }
    if (!sequencer) {
      sequencer = new Sequencer(audio, theme);
      sequencer.output.gain.value = 0;
      sequencer.output.connect(audio.destination);
    }
    if (intensity >= held.intensity || audio.currentTime > held.until) {
      held = { intensity, until: audio.currentTime + LINGER_SECONDS };
    }
    fadeTo(musicVolume ** 2);
    sequencer.playAhead(AHEAD_SECONDS, held.intensity);
  }

  const timer = setInterval(tick, TICK_MS);
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    fadeTo(0);
    setTimeout(() => sequencer?.output.disconnect(), FADED_MS);
  });
}
