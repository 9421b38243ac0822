import { playTone, type Sound } from '../tones';

interface Synth {
  readonly wave: OscillatorType;
  /** In seconds: until it is at its loudest, and for it to die away once the note ends. */
  readonly attack: number;
  readonly release: number;
  /** The seconds in which a held note falls to about a third. Without it, the note stays. */
  readonly decay?: number;
  /** Muffled above these multiples of its pitch: at first, and a moment later. */
  readonly brightness?: readonly [number, number];
  /** Frequency modulation that fades as in a struck bar or bell: its ratio to the pitch, and its index. */
  readonly overtone?: readonly [number, number];
  /** In cents. Two voices this far from the pitch sound like several players. */
  readonly detune?: number;
  readonly hasEcho?: boolean;
}

// biome-ignore format: a table
const SYNTHS = {
  piano:   { wave: 'sine',     attack: 0.006, release: 0.3,  decay: 0.9,  overtone: [1, 1.3], hasEcho: true },
  marimba: { wave: 'sine',     attack: 0.004, release: 0.4,  decay: 0.2,  overtone: [4, 1], hasEcho: true },
  bell:    { wave: 'sine',     attack: 0.004, release: 1.4,  decay: 0.7,  overtone: [3.5, 0.9], hasEcho: true },
  harp:    { wave: 'sawtooth', attack: 0.005, release: 0.45, decay: 0.3,  brightness: [7, 1.5], hasEcho: true },
  flute:   { wave: 'triangle', attack: 0.05,  release: 0.2,  decay: 3,    hasEcho: true },
  reed:    { wave: 'square',   attack: 0.02,  release: 0.12, decay: 1.5,  brightness: [6, 3], hasEcho: true },
  brass:   { wave: 'sawtooth', attack: 0.03,  release: 0.15, decay: 2,    brightness: [8, 4], detune: 7, hasEcho: true },
  strings: { wave: 'sawtooth', attack: 0.4,   release: 0.9,  brightness: [2, 3], detune: 8 },
  // A phone's speaker gives nothing below 300 Hz, so a bass needs its overtones.
  bass:    { wave: 'square',   attack: 0.008, release: 0.1,  decay: 0.6,  brightness: [7, 3] },
  growl:   { wave: 'sawtooth', attack: 0.005, release: 0.06, decay: 0.25, brightness: [22, 6] },
} as const satisfies Record<string, Synth>;

const DRUMS = {
  kick: [{ wave: 'sine', hertz: 170, toHertz: 38, seconds: 0.34, gain: 1 }],
  tom: [
    { wave: 'triangle', hertz: 190, toHertz: 70, seconds: 0.5, gain: 1 },
    { wave: 'noise', hertz: 900, toHertz: 200, seconds: 0.12, gain: 0.6 },
  ],
  snare: [
    { wave: 'hiss', hertz: 1400, seconds: 0.24, gain: 0.6 },
    { wave: 'triangle', hertz: 230, toHertz: 150, seconds: 0.15, gain: 0.7 },
  ],
  hat: [{ wave: 'hiss', hertz: 7500, seconds: 0.09, gain: 0.5 }],
} as const satisfies Record<string, Sound>;

export type InstrumentName = keyof typeof SYNTHS | keyof typeof DRUMS;

/** Five time constants take a sound below 1%, where it can be cut off unheard. */
const FADED = 5;
const STRIKE_SECONDS = 0.12;

export interface Played {
  readonly hertz: number;
  /** On the audio clock. */
  readonly start: number;
  readonly seconds: number;
  readonly gain: number;
}

export function isDrum(name: InstrumentName): name is keyof typeof DRUMS {
  return name in DRUMS;
}

/** Schedules one note into `dry`, and into `echo` too if the instrument has one. */
export function playNote(
  name: InstrumentName,
  note: Played,
  dry: AudioNode,
  echo: AudioNode,
): void {
  if (isDrum(name)) {
    for (const tone of DRUMS[name]) {
      playTone(dry.context, tone, note.gain, note.start).connect(dry);
    }
    return;
  }
  const synth: Synth = SYNTHS[name];
  const voice = playSynth(dry.context, synth, note);
  voice.connect(dry);
  if (synth.hasEcho) {
    voice.connect(echo);
  }
}

function playSynth(audio: BaseAudioContext, synth: Synth, note: Played): AudioNode {
  const { wave, attack, release, decay, brightness, overtone, detune } = synth;
  const { hertz, start, gain } = note;
  const end = start + Math.max(note.seconds, attack);

  function oscillator(options: OscillatorOptions): OscillatorNode {
    const node = new OscillatorNode(audio, options);
    node.start(start);
    node.stop(end + release);
    return node;
  }
  function falling(param: AudioParam, from: number, to: number): void {
    param.setValueAtTime(from, start);
    param.linearRampToValueAtTime(to, start + attack + STRIKE_SECONDS);
  }

  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(gain, start + attack);
  if (decay) {
    envelope.gain.setTargetAtTime(0, start + attack, decay);
  }
  envelope.gain.setTargetAtTime(0, end, Math.min(release / FADED, decay ?? release));

  let input: AudioNode = envelope;
  if (brightness) {
    const filter = new BiquadFilterNode(audio, { Q: 0 });
    // Once a block is smooth enough, and spares working out the filter for every sample.
    filter.frequency.automationRate = 'k-rate';
    falling(filter.frequency, hertz * brightness[0], hertz * brightness[1]);
    filter.connect(envelope);
    input = filter;
  }
  for (const cents of detune ? [-detune, detune] : [0]) {
    const voice = oscillator({ type: wave, frequency: hertz, detune: cents });
    voice.connect(input);
    if (overtone) {
      const frequency = hertz * overtone[0];
      const depth = new GainNode(audio);
      falling(depth.gain, frequency * overtone[1], (frequency * overtone[1]) / 4);
      oscillator({ frequency }).connect(depth).connect(voice.frequency);
    }
  }
  return envelope;
}
