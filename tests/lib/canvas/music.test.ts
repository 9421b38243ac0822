import { afterEach, describe, expect, test, vi } from 'vitest';
import { isDrum, playNote } from '@/lib/canvas/music/instruments';
import { playMusic } from '@/lib/canvas/music/player';
import { barsIn, loopSeconds, notesIn, pitchOf, SCALES } from '@/lib/canvas/music/score';
import { range } from '@/lib/engine/math';
import { usePreferences } from '@/lib/platform/browser/preferences';
import { THEMES } from '../../../scripts/music/themes';

const audio = vi.hoisted(() => ({ state: 'running', currentTime: 0 }));
vi.mock('@/lib/canvas/audio', () => ({ startAudio: () => audio }));
vi.mock('@/lib/canvas/music/instruments', async (original) => ({
  ...(await original()),
  playNote: vi.fn(),
}));

const part = (bars, more) => ({
  instrument: 'harp',
  gain: 1,
  intensities: [0, 1, 2],
  bars,
  ...more,
});
const themeOf = (...parts) => ({
  ...{ beatsPerMinute: 60, beatsPerBar: 2, root: 69, scale: SCALES.minor, chords: '1 7,' },
  parts,
});

test('a score gives pitches, lengths, chords and soft hits', () => {
  const theme = themeOf(part("1 - . #7, | 1+3' -"), part('5', { followsChords: true, octave: -1 }));
  const read = (bar) => notesIn(theme, bar).map(({ pitch, beat, beats }) => [pitch, beat, beats]);
  expect(read(0)).toEqual([
    [69, 0, 1],
    [68, 1.5, 0.5],
    [64, 0, 2],
  ]);
  expect(read(1)).toEqual([
    [69, 2, 2],
    [84, 2, 2],
    [62, 2, 2],
  ]);
  expect(notesIn({ ...themeOf(part('x o . .')), swing: 0.25 }, 0)).toMatchObject([
    { beat: 0, beats: 0.75, gain: 1 },
    { beat: 0.75, gain: 0.45 },
  ]);
  expect(() => notesIn(themeOf(part('1 8')), 0)).toThrow('"8" is no note.');
});

describe.each(Object.entries(THEMES))('the theme %s', (_name, theme) => {
  const chords = theme.chords.trim().split(/\s+/);

  test('loops after 45 s or more, with every part at its end', () => {
    const lengths = [chords.length, ...theme.parts.map(({ bars }) => bars.split('|').length)];
    expect(lengths.filter((length) => barsIn(theme) % length !== 0)).toEqual([]);
    expect(loopSeconds(theme)).toBeGreaterThan(45);
  });

  test('divides each bar by its beats', () => {
    const bars = theme.parts.flatMap((each) => each.bars.split('|'));
    const counts = [1, ...[1, 2, 4].map((steps) => steps * theme.beatsPerBar)];
    expect(bars.filter((bar) => !counts.includes(bar.trim().split(/\s+/).length))).toEqual([]);
  });

  test('begins each bar on a note of its chord', () => {
    for (const bar of range(barsIn(theme))) {
      const chord = [0, 2, 4, 6].map(
        (shift) => pitchOf(theme, chords[bar % chords.length], shift) % 12,
      );
      for (const { part, pitch, beat } of notesIn(theme, bar)) {
        if (beat === bar * theme.beatsPerBar && !isDrum(part.instrument)) {
          expect(chord, `${part.instrument} in bar ${bar + 1}`).toContain(pitch % 12);
        }
      }
    }
  });
});

describe('the player', () => {
  afterEach(() => vi.useRealTimers());

  function start() {
    const fades = [];
    class Node {
      context = audio;
      gain = { setTargetAtTime: (target) => fades.push(target) };
      connect = (next) => next;
      disconnect() {}
    }
    for (const name of ['GainNode', 'BiquadFilterNode', 'DelayNode', 'StereoPannerNode']) {
      vi.stubGlobal(name, Node);
    }
    vi.stubGlobal('document', { hidden: false });
    vi.useFakeTimers();
    usePreferences.setState({ musicVolume: 0.5 });
    audio.currentTime = 0;
    const game = { intensity: 0, life: new AbortController(), fades };
    const theme = themeOf(part('1 2 | 3 4'), part('x x', { instrument: 'kick', intensities: [1] }));
    playMusic(theme, () => game.intensity, game.life.signal);
    return game;
  }

  /** What is scheduled in that time: semitones above A, or drums. */
  function listen(seconds) {
    playNote.mockClear();
    for (const _ of range(seconds * 10)) {
      vi.advanceTimersByTime(100);
      audio.currentTime += 0.1;
    }
    return playNote.mock.calls.map(([name, { hertz }]) =>
      name === 'kick' ? name : Math.round(12 * Math.log2(hertz / 440)),
    );
  }

  test('loops without a gap, and ends with its page', () => {
    const game = start();
    expect(listen(5.2)).toEqual([0, 2, 3, 5, 0, 2]);
    expect(playNote.mock.calls.map(([, { start }]) => start)).toEqual([0, 1, 2, 3, 4, 5]);
    game.life.abort();
    expect([listen(3), game.fades]).toEqual([[], [0.25, 0]]);
  });

  test('a fight brings its parts in on the next beat, and they linger', () => {
    const game = start();
    listen(1.2);
    game.intensity = 1;
    expect(listen(1)).toEqual([3, 'kick']);
    game.intensity = 0;
    expect(listen(4)).toEqual([5, 'kick', 0, 'kick', 2, 'kick', 3]);
  });

  test.each([
    ['a pause', (game, isOn) => Object.assign(game, { intensity: isOn ? null : 0 })],
    ['a hidden page', (_game, isOn) => Object.assign(document, { hidden: isOn })],
    ['no volume', (_game, isOn) => usePreferences.setState({ musicVolume: isOn ? 0 : 0.5 })],
  ])('waits through %s, and does not catch up', (_name, set) => {
    const game = start();
    listen(1.2);
    set(game, true);
    expect(listen(20)).toEqual([]);
    set(game, false);
    expect([listen(1.2), game.fades]).toEqual([
      [3, 5],
      [0.25, 0, 0.25],
    ]);
  });
});

test('music starts at the volume that was stored for all sound, and stays off for whoever turned it off', async () => {
  const { merge } = usePreferences.persist.getOptions();
  expect(merge({ volume: 0.2 })).toMatchObject({ volume: 0.2, musicVolume: 0.2 });
  const { useOptions } = await import('@/lib/games/raycaster/client/options');
  usePreferences.setState({ musicVolume: 0.5 });
  const options = useOptions.persist.getOptions().migrate({ lookPercent: 80, hasMusic: false }, 1);
  expect([options.lookPercent, usePreferences.getState().musicVolume]).toEqual([80, 0]);
});
