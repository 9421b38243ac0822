import { beforeEach, expect, test, vi } from 'vitest';
import { fetchOfflineSaves } from '@/lib/catalogue/offline-saves';
import { localSave } from '@/lib/games/connect-four/local-save';
import { NO_PROGRESS, puzzleSave } from '@/lib/games/connect-four/puzzle-save';
import { FIRST_SAVE, soloSave } from '@/lib/games/dungeon/solo-save';
import { SaveStore } from '@/lib/games/raycaster/client/saves/save-store';
import { mapOf } from '@/lib/games/raycaster/content/levels';
import { startingKit } from '@/lib/games/raycaster/rules/kit';
import { beginLevel } from '@/lib/games/raycaster/rules/world';
import { saveFormat } from '@/lib/games/raycaster/save-format';
import { UNREACHABLE } from '@/lib/platform/browser/http';
import { SaveSlot } from '@/lib/platform/browser/save-slot';
import { envelopeOf } from '@/lib/platform/saves/envelope';
import { deviceOf, stubPage } from '../../../support/browser';

vi.mock('@/lib/platform/browser/store/page', () => ({
  openScope: async (area) => device.scope(area),
  openAtOnce() {},
}));

const life = () => new AbortController().signal;
const RICH = { ...FIRST_SAVE, profile: { ...FIRST_SAVE.profile, souls: 5000 } };
let device;
let stored;
let isOnline;

function store(format, state, revision = 1) {
  const data = envelopeOf(format, { savedAt: 1, writer: 'elsewhere', state });
  stored.set(`/api/saves/${format.game}/${format.slot}`, { slot: format.slot, revision, data });
}

async function request(method, path) {
  const listed = [...stored].filter(([key]) => key.startsWith(`${path}/`)).map(([, save]) => save);
  return isOnline && method === 'GET'
    ? { ok: true, data: stored.get(path) ?? listed }
    : UNREACHABLE;
}

async function openOffline(format) {
  isOnline = false;
  const slot = new SaveSlot(format, life());
  return { state: await slot.load(), unread: slot.status.getState().unread };
}

async function openRaycasterOffline() {
  isOnline = false;
  const saves = new SaveStore(life(), { onMerge() {} });
  await saves.load();
  return [saves.store.getState().saves.map(({ slot }) => slot), saves.status.getState().unread];
}

beforeEach(() => {
  stubPage();
  [device, stored, isOnline] = [deviceOf({ request: vi.fn(request) }), new Map(), true];
});

test('a game that was never opened here has its saves offline', async () => {
  const entry = { level: 0, variant: 0, difficulty: 'EASY', entryKit: startingKit(0, 'EASY') };
  const state = beginLevel(mapOf(entry), entry);
  store(saveFormat('named.one'), { name: 'One', runId: 'run', savedAt: 1, state });
  store(soloSave, RICH);
  store(puzzleSave, { ...NO_PROGRESS, solved: [3, 4] });
  await fetchOfflineSaves();

  expect(await openOffline(soloSave)).toEqual({ state: RICH, unread: null });
  expect(await openOffline(puzzleSave)).toEqual({
    state: { ...NO_PROGRESS, solved: [3, 4] },
    unread: null,
  });
  expect(await openRaycasterOffline()).toEqual([['named.one'], null]);
});

test.each([
  ['is not warned once the server has said so', true, null],
  ['is warned if the server could not be asked', false, 'unknown'],
])('a player without saves %s', async (_, isAnswered, unread) => {
  isOnline = isAnswered;
  await fetchOfflineSaves();
  for (const format of [soloSave, localSave, puzzleSave]) {
    expect(await openOffline(format)).toEqual({ state: undefined, unread });
  }
  expect(await openRaycasterOffline()).toEqual([[], unread]);
});

test('a later visit reads only what has changed, and a damaged save replaces no copy', async () => {
  store(soloSave, RICH);
  store(puzzleSave, { ...NO_PROGRESS, solved: [3] });
  await fetchOfflineSaves();
  store(puzzleSave, { solved: 'damaged' }, 2);
  device.host.request.mockClear();
  await fetchOfflineSaves();

  const read = device.host.request.mock.calls.filter(([, path]) => stored.has(path));
  expect(read.map(([, path]) => path)).toEqual(['/api/saves/connect-four/puzzles']);
  expect((await openOffline(puzzleSave)).state).toEqual({ ...NO_PROGRESS, solved: [3] });
});

test('progress that waits to be sent stays', async () => {
  store(puzzleSave, { ...NO_PROGRESS, solved: [3] });
  await fetchOfflineSaves();
  const slot = new SaveSlot(puzzleSave, life());
  await slot.load();
  slot.save({ ...NO_PROGRESS, solved: [3, 7] });
  await fetchOfflineSaves();
  expect((await openOffline(puzzleSave)).state).toEqual({ ...NO_PROGRESS, solved: [3, 7] });
});
