import { setMaxListeners } from 'node:events';
import { beforeEach, expect, test, vi } from 'vitest';
import { MAX_NAMED_SAVES } from '@/lib/games/raycaster/client/saves/save-store';
import { Session } from '@/lib/games/raycaster/client/session';
import { NO_INPUT } from '@/lib/games/raycaster/rules/input';
import { raycasterProgress } from '@/lib/games/raycaster/server/achievements';
import { openScope } from '@/lib/platform/browser/store/page';
import { raycasterSave } from '@/tests/lib/platform/playing';
import { deviceOf, stubPage } from '@/tests/support/browser';

vi.mock('@/lib/platform/browser/store/page');
vi.mock('@/lib/platform/browser/play-log');
vi.mock('@/lib/canvas/audio');
vi.mock('@/lib/games/raycaster/client/art/walls/atlas');
vi.mock('@/lib/games/raycaster/client/play', () => ({
  Play: { prepare: async (world) => ({ world, follow() {} }) },
}));

let session;
const state = () => session.store.getState();
const saves = () => session.saveStore.store.getState().saves;
const current = () => session.saveStore.get('current');
const shown = () => vi.waitFor(() => expect(state().phase).not.toMatch(/opening|entering/));
/** A file with a level won, counted from 0. */
const fileAt = (level) => raycasterSave(level).state;

async function play(level = 0, score = 500) {
  session.start(level, 'EASY');
  session.finishReplacing();
  await shown();
  state().play.world.state.player.score = score;
  session.step(NO_INPUT);
}

async function winLevel() {
  state().play.world.state.outcome = 'won';
  session.step(NO_INPUT);
  session.goOn();
  await shown();
}

async function importFile(file) {
  session.load(session.saveStore.adopt(file, 'Imported'), 'paused');
  await shown();
}

beforeEach(async () => {
  stubPage();
  vi.stubGlobal('location', { search: '' });
  vi.stubGlobal('history', { replaceState() {} });
  vi.mocked(openScope).mockResolvedValue(deviceOf().scope('raycaster'));
  const { signal } = new AbortController();
  // Each slot listens to it.
  setMaxListeners(100, signal);
  session = new Session(signal);
  await shown();
});

test('an import asks first, can keep the unfinished game, and starts paused', async () => {
  await play();
  const file = fileAt(3);
  file.state.outcome = 'playing';
  await importFile(file);
  expect(current().state.player.score).toBe(500);

  session.finishReplacing('Earlier');
  await shown();
  expect([state().phase, current().state.level]).toEqual(['paused', 3]);
  expect(session.saveStore.findNamed('Earlier').state.player.score).toBe(500);
});

test('a quick load asks only before it leaves the level or the game', async () => {
  await play();
  session.quickSave();
  session.step(NO_INPUT);
  session.quickLoad();
  await shown();
  expect([state().replacing, current().state.steps]).toEqual([undefined, 1]);

  await winLevel();
  session.quickLoad();
  expect([state().phase, state().replacing.current.state.level]).toEqual(['paused', 1]);
  session.cancelReplacing();

  // Five new games bring the quick save's very map round again.
  for (let game = 0; game < 5; game++) {
    await play(0, 900);
    session.quickLoad();
    expect(state().replacing.current.state.player.score).toBe(900);
    session.cancelReplacing();
    expect(current().state.player.score).toBe(900);
  }
});

test('with no room to keep the game, nothing is replaced', async () => {
  await play();
  for (let number = 0; number < MAX_NAMED_SAVES; number++) {
    session.saveStore.putNamed({ ...fileAt(0), name: `Save ${number}` });
  }
  session.start(0, 'HARD');
  expect(session.finishReplacing('Earlier')).toBe(false);
  expect(current().state.difficulty).toBe('EASY');
});

test('neither a new game at level 2 nor an imported one overwrites "Start of level 2"', async () => {
  await play();
  await winLevel();
  const start = session.saveStore.get('auto.2');
  expect(start.state.player.score).toBeGreaterThanOrEqual(500);

  await play(1);
  await importFile(fileAt(0));
  session.finishReplacing();
  await shown();
  session.goOn();
  await shown();
  expect([current().state.level, session.saveStore.get('auto.2')]).toEqual([1, start]);
});

test('nothing that comes of an import earns achievements, and a game of one’s own does', async () => {
  const cleared = () =>
    saves().flatMap((save) => raycasterProgress.bestsInSave('', { state: save })?.level ?? []);
  await importFile(fileAt(5));
  session.goOn();
  await shown();
  session.quickSave();
  await play(6);
  expect(cleared()).toEqual([]);

  await play(0);
  await winLevel();
  expect(Math.max(...cleared())).toBe(1);
});
