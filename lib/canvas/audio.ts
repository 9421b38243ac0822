import { usePreferences } from '@/lib/platform/browser/preferences';

/** One synthesised note. A sound is a few of them. */
export interface Tone {
  /** Noise is a hiss, muffled above `hertz`: shots, splinters, wind. */
  readonly wave: OscillatorType | 'noise';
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
let hiss: AudioBuffer | undefined;

/**
 * Plays at the player's volume, with `pan` from -1 (left) to 1. Silent until the page has seen a
 * gesture, as browsers demand.
 */
export function playSound(sound: Sound, loudness = 1, pan = 0): void {
  const { volume, isMuted } = usePreferences.getState();
  if (isMuted || volume === 0 || navigator.userActivation?.hasBeenActive === false) {
    return;
  }
  context ??= new AudioContext();
  if (context.state !== 'running') {
    context.resume();
  }
  const output = new StereoPannerNode(context, { pan });
  output.connect(context.destination);
  for (const tone of sound) {
    // Squared, because the ear hears loudness on a curve.
    playTone(context, tone, loudness * volume ** 2).connect(output);
  }
}

function playTone(audio: AudioContext, tone: Tone, loudness: number): AudioNode {
  const start = audio.currentTime + (tone.delaySeconds ?? 0);
  const end = start + tone.seconds;

  const { source, pitched } = voiceOf(audio, tone.wave);
  pitched.frequency.setValueAtTime(tone.hertz, start);
  pitched.frequency.exponentialRampToValueAtTime(tone.toHertz ?? tone.hertz, end);

  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(tone.gain * loudness + SILENCE, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);

  source.start(start);
  source.stop(end);
  return pitched.connect(envelope);
}

function voiceOf(audio: AudioContext, wave: Tone['wave']) {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(audio, { type: wave });
    return { source: oscillator, pitched: oscillator };
  }
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
  const filter = new BiquadFilterNode(audio, { type: 'lowpass' });
  source.connect(filter);
  return { source, pitched: filter };
}
