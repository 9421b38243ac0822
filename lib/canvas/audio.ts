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

/** While this many tones sound or wait, a new sound would be lost in the din, and is left out. */
const MAX_VOICES = 32;
/** Panning is rounded to this many places on either side, so that their nodes can be kept. */
const PAN_STEPS = 4;

const speakers = new Map<number, AudioNode>();
let voiceEnds: number[] = [];
let context: AudioContext | undefined;
let hiss: AudioBuffer | undefined;

// Safari starts audio only inside a gesture, and the games' sounds come from their loops. It also
// stops it for a call or a locked screen, so every gesture tries. A finger counts when it lifts.
if (typeof window !== 'undefined') {
  for (const gesture of ['pointerup', 'touchend', 'click', 'keydown']) {
    addEventListener(gesture, startAudio, { passive: true });
  }
}

/** Undefined while there is to be silence. */
function startAudio(): AudioContext | undefined {
  const { volume, isMuted } = usePreferences.getState();
  if (isMuted || volume === 0 || navigator.userActivation?.hasBeenActive === false) {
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
export function playSound(sound: Sound, loudness = 1, pan = 0): void {
  const audio = startAudio();
  // Sounds for a stopped context would pile up, and all come at once with the next gesture.
  if (!audio || (audio.state !== 'running' && navigator.userActivation?.isActive === false)) {
    return;
  }
  const { volume } = usePreferences.getState();
  const now = audio.currentTime;
  voiceEnds = voiceEnds.filter((end) => end > now);
  if (voiceEnds.length >= MAX_VOICES) {
    return;
  }
  const output = speakerAt(audio, pan);
  for (const tone of sound) {
    voiceEnds.push(now + (tone.delaySeconds ?? 0) + tone.seconds);
    // Squared, because the ear hears loudness on a curve.
    playTone(audio, tone, loudness * volume ** 2).connect(output);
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

function playTone(audio: AudioContext, tone: Tone, loudness: number): AudioNode {
  const start = audio.currentTime + (tone.delaySeconds ?? 0);
  const end = start + tone.seconds;

  const { source, pitched } = voiceOf(audio, tone.wave);
  pitched.frequency.value = tone.hertz;
  if (tone.toHertz) {
    pitched.frequency.setValueAtTime(tone.hertz, start);
    pitched.frequency.exponentialRampToValueAtTime(tone.toHertz, end);
  }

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
