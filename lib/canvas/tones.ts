/** One synthesised note. A sound is a few of them. */
export interface Tone {
  /** Noise is muffled above `hertz`, for shots and wind. A hiss has nothing below it, for cymbals. */
  readonly wave: OscillatorType | 'noise' | 'hiss';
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

let whiteNoise: AudioBuffer | undefined;

export function secondsOf(sound: Sound): number {
  return Math.max(...sound.map(({ delaySeconds = 0, seconds }) => delaySeconds + seconds));
}

/** Gives the node to connect. `time` is on the audio clock. */
export function playTone(
  audio: BaseAudioContext,
  tone: Tone,
  loudness: number,
  time: number,
): AudioNode {
  const start = time + (tone.delaySeconds ?? 0);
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

function voiceOf(audio: BaseAudioContext, wave: Tone['wave']) {
  if (wave !== 'noise' && wave !== 'hiss') {
    const oscillator = new OscillatorNode(audio, { type: wave });
    return { source: oscillator, pitched: oscillator };
  }
  if (!whiteNoise) {
    whiteNoise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    whiteNoise.copyToChannel(
      Float32Array.from({ length: whiteNoise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: whiteNoise, loop: true });
  const filter = new BiquadFilterNode(audio, { type: wave === 'hiss' ? 'highpass' : 'lowpass' });
  source.connect(filter);
  return { source, pitched: filter };
}
