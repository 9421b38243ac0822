import type { Sound } from '@/lib/canvas/tones';

function melody(hertz: readonly number[], stepSeconds: number): Sound {
  return hertz.map((pitch, index) => ({
    wave: 'triangle',
    hertz: pitch,
    delaySeconds: index * stepSeconds,
    seconds: index === hertz.length - 1 ? 0.7 : 0.25,
    gain: 0.4,
  }));
}

export const sounds = {
  aim: [{ wave: 'sine', hertz: 1100, seconds: 0.03, gain: 0.08 }],
  release: [{ wave: 'sine', hertz: 620, toHertz: 300, seconds: 0.12, gain: 0.2 }],
  impact: [
    { wave: 'triangle', hertz: 240, toHertz: 110, seconds: 0.11, gain: 0.8 },
    { wave: 'square', hertz: 1500, toHertz: 700, seconds: 0.025, gain: 0.12 },
  ],
  refused: [{ wave: 'sawtooth', hertz: 140, toHertz: 95, seconds: 0.18, gain: 0.2 }],
  call: melody([659, 988], 0.12),
  lowTime: melody([880, 880], 0.14),
  won: melody([523, 659, 784, 1047, 1319], 0.09),
  lost: melody([392, 349, 311, 233], 0.15),
  drawn: melody([440, 494, 440], 0.16),
} as const satisfies Record<string, Sound>;
