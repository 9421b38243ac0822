import type { InstrumentName } from './instruments';

/** How much is at stake: nothing yet, play is in full swing, or it is about to be decided. */
export const INTENSITIES = [0, 1, 2] as const;
export type Intensity = (typeof INTENSITIES)[number];

/**
 * Notes are written as degrees of the theme's scale, and `|` ends a bar. A bar's steps share its time.
 *
 * | `1` to `7` | A note, which `#` or `b` before it bends by a semitone |
 * | `5,` `3'`  | An octave lower, or higher |
 * | `1+3+5`    | A chord |
 * | `-` `.`    | The note goes on; a rest |
 * | `x` `o`    | A drum's hit; a soft one |
 */
export type Bars = string;

export interface Part {
  readonly instrument: InstrumentName;
  readonly bars: Bars;
  readonly gain: number;
  readonly intensities: readonly Intensity[];
  /** Above the theme's root. */
  readonly octave?: number;
  /** Whether `1` is the root of each bar's chord, instead of the theme's. */
  readonly followsChords?: boolean;
}

export interface Theme {
  readonly beatsPerMinute: number;
  readonly beatsPerBar: number;
  /** By this share of a beat its second half comes late. */
  readonly swing?: number;
  /** As a MIDI note: 60 is the middle C. */
  readonly root: number;
  /** Seven notes, in semitones above the root. */
  readonly scale: readonly number[];
  /** The root of each bar's chord, without bar lines. */
  readonly chords: string;
  /** Each repeats by itself, and the longest makes the loop. */
  readonly parts: readonly Part[];
}

export const SCALES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  minor: [0, 2, 3, 5, 7, 8, 10],
  harmonicMinor: [0, 2, 3, 5, 7, 8, 11],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
} as const;

export interface Note {
  readonly part: Part;
  readonly pitch: number;
  /** From the start of the loop. */
  readonly beat: number;
  readonly beats: number;
  readonly gain: number;
}

const SOFT_HIT = 0.45;
const DEGREE = /^([#b]?)([1-7])([,']*)$/;

export function joinBars(...phrases: Bars[]): Bars {
  return phrases.join('|');
}

export function rest(bars: number): Bars {
  return Array(bars).fill('.').join('|');
}

export function barsIn({ parts }: Theme): number {
  return Math.max(...parts.map(({ bars }) => bars.split('|').length));
}

export function loopSeconds(theme: Theme): number {
  return (60 * barsIn(theme) * theme.beatsPerBar) / theme.beatsPerMinute;
}

/** The notes that begin in one bar of the loop. */
export function notesIn(theme: Theme, bar: number): Note[] {
  const chord = degreeOf(cycle(words(theme.chords), bar)).steps;
  return theme.parts.flatMap((part) => {
    const steps = words(cycle(part.bars.split('|'), bar));
    const beatOf = (index: number) => {
      const beat = (index * theme.beatsPerBar) / steps.length;
      return bar * theme.beatsPerBar + beat + (beat % 1 === 0.5 ? (theme.swing ?? 0) : 0);
    };
    return steps.flatMap((step, index) => {
      if (step === '.' || step === '-') {
        return [];
      }
      let end = index + 1;
      while (steps[end] === '-') {
        end++;
      }
      const beat = beatOf(index);
      const gain = part.gain * (step === 'o' ? SOFT_HIT : 1);
      return step
        .replace(/^[xo]$/, '1')
        .split('+')
        .map((written) => ({
          part,
          pitch: pitchOf(theme, written, part.followsChords ? chord : 0) + 12 * (part.octave ?? 0),
          beat,
          beats: beatOf(end) - beat,
          gain,
        }));
    });
  });
}

/** As a MIDI note, `shift` steps further up the scale. */
export function pitchOf({ root, scale }: Theme, written: string, shift = 0): number {
  const { steps, bend } = degreeOf(written);
  return (
    root + 12 * Math.floor((steps + shift) / scale.length) + cycle(scale, steps + shift) + bend
  );
}

function degreeOf(written: string) {
  const [, accidental = '', digit, octaves = ''] = DEGREE.exec(written) ?? [];
  if (!digit) {
    throw new Error(`"${written}" is no note.`);
  }
  return {
    steps: Number(digit) - 1 + 7 * octaves.length * (octaves.startsWith(',') ? -1 : 1),
    bend: accidental.length * (accidental === 'b' ? -1 : 1),
  };
}

function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

function cycle<Item>(items: readonly Item[], index: number): Item {
  return items.at(index % items.length) as Item;
}
