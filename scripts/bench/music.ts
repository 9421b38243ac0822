import { range, sum } from '@/lib/engine/math';
import { OVERLAP_SECONDS, SAMPLE_RATE } from '../music/offline';
import { recordings } from '../music/recordings';
import { type Area, atLeast, atMost, type Row } from './row';

/** Longer than any rest of all parts at once, so that only a gap is quiet for this long. */
const WINDOW_SECONDS = 1;
/** By then the first round's last notes and their echoes have died away. */
const SETTLED_SECONDS = 3;

const decibels = (amplitude: number) => 20 * Math.log10(amplitude);

function levelOf(samples: Float32Array): number {
  return decibels(
    Math.sqrt(samples.reduce((total, sample) => total + sample ** 2, 0) / samples.length),
  );
}

export const music: Area = async (_server, browser) => {
  const rows: Row[] = [];
  for await (const { name, samples, loopSeconds } of recordings(browser)) {
    const indexAt = (seconds: number) => 2 * Math.round(seconds * SAMPLE_RATE);
    const levelAt = (seconds: number, length: number) =>
      levelOf(samples.subarray(indexAt(seconds), indexAt(seconds + length)));
    const level = levelAt(0, loopSeconds);
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    const quietest = Math.min(
      ...range(Math.ceil(4 * (loopSeconds + SETTLED_SECONDS))).map((quarter) =>
        levelAt(quarter / 4, WINDOW_SECONDS),
      ),
    );
    // A second round that began early or late would have its beats in other quarters of a second.
    const differences = range(4 * (OVERLAP_SECONDS - SETTLED_SECONDS)).map((quarter) => {
      const time = SETTLED_SECONDS + quarter / 4;
      return Math.abs(levelAt(time, 1 / 4) - levelAt(loopSeconds + time, 1 / 4));
    });
    rows.push(
      {
        ...atLeast(-25, `${name}: level`, level, 'dBFS'),
        budget: '-25 to -17',
        ok: Math.abs(level + 21) <= 4,
      },
      atMost(-3, `${name}: peak`, decibels(peak), 'dBFS'),
      atMost(12, `${name}: the quietest second, below the level`, level - quietest, 'dB'),
      atMost(
        1,
        `${name}: the second round against the first`,
        sum(differences) / differences.length,
        'dB',
      ),
    );
  }
  return rows;
};
