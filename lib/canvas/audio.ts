import { usePreferences } from '@/lib/platform/browser/preferences';

/** One synthesised note. A sound is a few of them. */
export interface Tone {
  readonly wave: OscillatorType;
  readonly hertz: number;
  /** The pitch glides here over the tone's length. */
  readonly toHertz?: number;
  readonly seconds: number;
  readonly delaySeconds?: number;
  /** From 0 to 1. */
  readonly gain: number;
}

export type Sound = readonly Tone[];

/** A softer start would smear a click; a harder one would crackle. */
const ATTACK_SECONDS = 0.004;
const SILENCE = 0.0001;

let context: AudioContext | undefined;

/** Plays at the player's volume. Silent until the page has seen a gesture, as browsers demand. */
export function playSound(sound: Sound, loudness = 1): void {
  const { volume, isMuted } = usePreferences.getState();
  if (isMuted || volume === 0 || navigator.userActivation?.hasBeenActive === false) {
    return;
  }
  context ??= new AudioContext();
  if (context.state !== 'running') {
    context.resume();
  }
  for (const tone of sound) {
    // Squared, because the ear hears loudness on a curve.
    playTone(context, tone, loudness * volume ** 2);
  }
}

function playTone(audio: AudioContext, tone: Tone, loudness: number): void {
  const start = audio.currentTime + (tone.delaySeconds ?? 0);
  const end = start + tone.seconds;

  const oscillator = new OscillatorNode(audio, { type: tone.wave });
  oscillator.frequency.setValueAtTime(tone.hertz, start);
  oscillator.frequency.exponentialRampToValueAtTime(tone.toHertz ?? tone.hertz, end);

  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(tone.gain * loudness + SILENCE, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);

  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end);
}
