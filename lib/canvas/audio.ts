import { usePreferences } from '@/lib/platform/browser/preferences';
import { sampleOf } from './samples';
import { playTone, type Sound, secondsOf } from './tones';

/** While this many tones sound or wait, a new sound would be lost in the din, and is left out. */
const MAX_VOICES = 32;
/** Panning is rounded to this many places on either side, so that their nodes can be kept. */
const PAN_STEPS = 4;

const speakers = new Map<number, AudioNode>();
let voiceEnds: number[] = [];
let context: AudioContext | undefined;

// Safari starts audio only inside a gesture, and the games' sounds come from their loops. It also
// stops it for a call or a locked screen, so every gesture tries. A finger counts when it lifts.
if (typeof window !== 'undefined') {
  for (const gesture of ['pointerup', 'touchend', 'click', 'keydown']) {
    addEventListener(gesture, startAudio, { passive: true });
  }
}

/** Undefined while there is to be silence. */
export function startAudio(): AudioContext | undefined {
  const { volume, musicVolume, isMuted } = usePreferences.getState();
  if (isMuted || volume + musicVolume === 0 || navigator.userActivation?.hasBeenActive === false) {
    return undefined;
  }
  context ??= new AudioContext();
  if (context.state !== 'running') {
    // Refused while a call has the speaker.
    context.resume().catch(() => undefined);
  }
  return context;
}

/**
 * Plays at the player's volume, with `pan` from -1 (left) to 1. Silent until the page has seen a
 * gesture, as browsers demand.
 */
export function playSound(
  sound: Sound,
  loudness = 1,
  pan = 0,
  volume = usePreferences.getState().volume,
): void {
  const audio = startAudio();
  // Sounds for a stopped context would pile up, and all come at once with the next gesture.
  if (!audio || (audio.state !== 'running' && navigator.userActivation?.isActive === false)) {
    return;
  }
  const now = audio.currentTime;
  voiceEnds = voiceEnds.filter((end) => end > now);
  if (volume === 0 || sound.length === 0 || voiceEnds.length >= MAX_VOICES) {
    return;
  }
  const output = speakerAt(audio, pan);
  voiceEnds.push(...sound.map((tone) => now + secondsOf([tone])));
  // Squared, because the ear hears loudness on a curve.
  const gain = loudness * volume ** 2;
  const buffer = sampleOf(sound, audio.sampleRate);
  if (buffer) {
    const source = new AudioBufferSourceNode(audio, { buffer });
    source.connect(new GainNode(audio, { gain })).connect(output);
    source.start();
    return;
  }
  for (const tone of sound) {
    playTone(audio, tone, gain, now).connect(output);
  }
}

function speakerAt(audio: AudioContext, pan: number): AudioNode {
  const place = Math.round(pan * PAN_STEPS);
  let speaker = speakers.get(place);
  if (!speaker) {
    speaker = new StereoPannerNode(audio, { pan: place / PAN_STEPS });
    speaker.connect(audio.destination);
    speakers.set(place, speaker);
  }
  return speaker;
}
