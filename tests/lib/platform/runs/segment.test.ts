import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { describe, expect, it } from 'vitest';
import { createRandom } from '@/lib/engine/random';
import { Playback, verifierOf } from '@/lib/platform/runs/playback';
import { MAX_SEGMENT_LENGTH, packSegment, unpackSegment } from '@/lib/platform/runs/segment';
import { steps, walk } from './walk';

const LEAP = { order: 'leap' };
const packed = (bytes) => btoa(strFromU8(deflateSync(bytes), true));

describe('a segment', () => {
  it('gives back any commands and orders', () => {
    for (let seed = 0; seed < 100; seed++) {
      const random = createRandom(seed, 'segment');
      const within = ([min, max]) => random.int(min, max);
      const entries = Array.from({ length: within([1, 600]) }, () =>
        random.chance(0.05) ? LEAP : { command: walk.ranges.map(within) },
      );
      expect(unpackSegment(walk, packSegment(walk, entries))).toEqual(entries);
    }
  });

  it('is refused wherever it is cut', () => {
    const whole = atob(packSegment(walk, [...steps(30), LEAP, ...steps(30, -1)]));
    for (let length = 0; length < whole.length - 1; length++) {
      expect(unpackSegment(walk, btoa(whole.slice(0, length)))).toBeUndefined();
    }
  });

  it.each([
    ['a value out of range', packSegment(walk, steps(3, 2))],
    ['too many steps', packSegment(walk, steps(601))],
    ['too many orders', packSegment(walk, new Array(101).fill(LEAP))],
    ['an unknown order', packSegment(walk, [{ order: 'fly' }])],
    ['no entry', packSegment(walk, [])],
    ['an order after the last step', packed(strToU8('\0\0[[1,"leap"]]'))],
    ['megabytes of padding', packed(strToU8(`\0\0[[0,"leap"]]${' '.repeat(8_000_000)}`))],
    ['too much text', 'A'.repeat(MAX_SEGMENT_LENGTH + 4)],
    ['no base64', '%%%'],
    ['no text', 7],
  ])('is refused with %s', (_, text) => {
    expect(unpackSegment(walk, text)).toBeUndefined();
  });
});

describe('a recording', () => {
  const log = [steps(600), [LEAP, ...steps(500)], steps(300)].map((each) =>
    packSegment(walk, each),
  );
  const recording = { rulesVersion: 2, setup: { goal: 2000 }, log };

  it('shows the same state at a position, however one gets there', () => {
    const playback = new Playback(walk, recording);
    for (const position of [1400, 0, 601, 599, 1200, 600, 1399, 30]) {
      playback.seek(position);
      expect(playback.state).toMatchObject({
        steps: position,
        x: position < 600 ? position : position + 600,
      });
    }
  });

  it('is verified only whole, and under its own rules', () => {
    const verify = verifierOf(walk);
    expect(verify(recording)).toMatchObject({ score: 1400, merit: -1400 });
    expect(verify({ ...recording, log: [...log, log[2]] })).toBe('invalid_log');
    expect(verify({ ...recording, rulesVersion: 1 })).toBe('other_rules');
  });
});
