import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { planSave } from '@/lib/games/autobattler/plan-save';
import { localSave } from '@/lib/games/connect-four/local-save';
import { puzzleSave } from '@/lib/games/connect-four/puzzle-save';
import { coopSaveFormat } from '@/lib/games/dungeon/coop/coop-save';
import { soloSave } from '@/lib/games/dungeon/solo-save';
import { blankPlan, EditorState } from '@/lib/games/match3/client/editor/editor-state';
import { readCampaignFile, readLevelFile } from '@/lib/games/match3/client/editor/files';
import { Runs } from '@/lib/games/match3/client/runs';
import en from '@/lib/games/match3/messages/editor.en.json';
import { MapHistory } from '@/lib/games/raycaster/client/history';
import { parseSave } from '@/lib/games/raycaster/client/saves/save-file';
import { RULES_VERSION } from '@/lib/games/raycaster/rules/state';
import { saveFormat } from '@/lib/games/raycaster/save-format';
import { SaveSlot } from '@/lib/platform/browser/save-slot';
import { openScope } from '@/lib/platform/browser/store/page';
import { importReleasedStorage } from '@/lib/platform/browser/store/released-storage';
import { openEnvelope } from '@/lib/platform/saves/envelope';
import { deviceOf, memoryStorage, reopen, stubPage } from '../support/browser';

vi.mock('@/lib/platform/browser/store/page');

const FIXTURES = 'tests/upgrades/fixtures';

/** Every version kept of one format. Having none is a failure. */
function versionsOf(stem) {
  const names = readdirSync(FIXTURES).filter((name) => name.startsWith(stem));
  expect(names).not.toEqual([]);
  return names.map((name) => JSON.parse(readFileSync(join(FIXTURES, name), 'utf8')));
}

test.each([localSave, puzzleSave, planSave, saveFormat('current'), soloSave, coopSaveFormat('')])(
  'every save of $game in $slot opens whole, and one is of the present version',
  (format) => {
    const saves = versionsOf(`save-${format.game}-${format.slot}`);
    for (const save of saves) {
      // Under later rules a run's floor starts again, which each game tests for itself.
      const unadapted = { ...format, adapt: undefined };
      expect(openEnvelope(unadapted, save).state).toMatchObject(save.state);
    }
    expect(saves.map((save) => save.format)).toContain(format.version);
  },
);

test("the raycaster's exported files open whole", () => {
  for (const { format, state } of versionsOf('save-raycaster')) {
    // Under later rules the level starts again, which other-rules.test.ts covers.
    const file = { game: 'raycaster', format, rules: RULES_VERSION, save: state };
    expect(parseSave(JSON.stringify(file)).state).toMatchObject(state.state);
  }
});

test.each([
  ['campaign', readCampaignFile],
  ['level', readLevelFile],
])("the editor's %s files open whole", async (kind, read) => {
  for (const file of versionsOf(`file-spielkiste.match3.${kind}`)) {
    expect(await read(new Blob([JSON.stringify(file)]), 'en', en.faults)).toMatchObject({
      data: file,
    });
  }
});

describe('what the first release left in localStorage', () => {
  /** Imports it, and gives the next page. */
  async function upgrade(values) {
    stubPage();
    const entries = Object.entries(values).map(([key, value]) => [key, JSON.stringify(value)]);
    const storage = memoryStorage(new Map(entries));
    const first = deviceOf({ storage });
    importReleasedStorage(first, storage);
    const device = await reopen(first);
    openScope.mockImplementation(async (area) => device.scope(area));
    await vi.waitFor(() => expect(storage.keysAfter('spielkiste.journal.')).toEqual([]));
    return { device, left: () => storage.keysAfter('') };
  }

  test.each([localSave, puzzleSave, saveFormat('current'), soloSave])(
    'a copy of $game in $slot opens whole, and is sent if it was not',
    async (format) => {
      const [data] = versionsOf(`save-${format.game}-${format.slot}-1`);
      for (const isUploaded of [true, false]) {
        const copy = { revision: 3, isUploaded, resetCount: 0, data };
        const { device, left } = await upgrade({
          [`spielkiste.save.ada.${format.game}.${format.slot}`]: copy,
        });
        const slot = new SaveSlot(format, new AbortController().signal);
        expect(await slot.load()).toEqual(openEnvelope(format, data).state);
        expect([slot.status.getState().unread, left()]).toEqual([null, []]);
        const sent = { base: null, grewFrom: { playerId: 'ada', revision: 3 }, data };
        expect(device.outbox.pending('')).toMatchObject(isUploaded ? [] : [{ body: sent }]);
      }
    },
  );

  test("Match-3's attempts, results and draft open whole", async () => {
    const [
      {
        runs: [open],
        ...stored
      },
    ] = versionsOf('browser-match3-runs');
    const result = {
      ...open,
      attempt: { ...open.attempt, attemptId: crypto.randomUUID() },
      isOver: true,
    };
    const [draft] = versionsOf('browser-match3-draft');
    const { device, left } = await upgrade({
      'spielkiste.match3.runs.ada': { ...stored, runs: [open, result] },
      'spielkiste.match3.draft.ada.own': draft,
    });
    const runs = new Runs(new AbortController().signal);
    await runs.send();
    expect(runs.all()).toMatchObject([open]);
    const { attemptId, moves } = result.attempt;
    expect(device.outbox.pending('')).toMatchObject([{ body: { attemptId, moves } }]);
    const { store } = await EditorState.open('own', {
      plan: blankPlan(),
      theme: 'vault',
      revision: 0,
    });
    expect([store.getState(), left()]).toMatchObject([draft.draft, []]);
  });

  test('events and the map history are sent; old raycaster saves and damaged copies stay', async () => {
    const entries = [{ level: 1, variant: 2, timestamp: 3 }];
    const kept = {
      egor_save_a: {},
      'spielkiste.save.ada.dungeon.solo': 7,
      'spielkiste.preferences': {},
    };
    const { device, left } = await upgrade({
      ...kept,
      'spielkiste.events.ada': [{ id: 'a' }],
      'spielkiste.raycaster.history.v1.ada.0': entries,
    });
    const history = new MapHistory();
    await history.load();
    expect(history.entries).toEqual(entries);
    expect(device.outbox.pending('').map(({ body }) => body)).toEqual([
      { events: [{ id: 'a' }] },
      entries,
    ]);
    expect(left()).toEqual(Object.keys(kept));
  });
});
