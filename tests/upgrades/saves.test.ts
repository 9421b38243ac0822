import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { localSave } from '@/lib/games/connect-four/local-save';
import { puzzleSave } from '@/lib/games/connect-four/puzzle-save';
import { coopSaveFormat } from '@/lib/games/dungeon/coop/coop-save';
import { soloSave } from '@/lib/games/dungeon/solo-save';
import { blankPlan, EditorState } from '@/lib/games/match3/client/editor/editor-state';
import { readCampaignFile, readLevelFile } from '@/lib/games/match3/client/editor/files';
import { Runs } from '@/lib/games/match3/client/runs';
import en from '@/lib/games/match3/messages/editor.en.json';
import { parseSave } from '@/lib/games/raycaster/client/saves/save-file';
import { saveFormat } from '@/lib/games/raycaster/save-format';
import { ownerOfCopies } from '@/lib/platform/browser/player';
import { storage } from '@/lib/platform/browser/storage';
import { openEnvelope } from '@/lib/platform/saves/envelope';

vi.mock('@/lib/platform/browser/player');

const FIXTURES = 'tests/upgrades/fixtures';

/** Every version kept of one format. Having none is a failure. */
function versionsOf(stem) {
  const names = readdirSync(FIXTURES).filter((name) => name.startsWith(stem));
  expect(names).not.toEqual([]);
  return names.map((name) => JSON.parse(readFileSync(join(FIXTURES, name), 'utf8')));
}

test.each([localSave, puzzleSave, saveFormat('current'), soloSave, coopSaveFormat('')])(
  'every save of $game in $slot opens whole, and one is of the present version',
  (format) => {
    const saves = versionsOf(`save-${format.game}-${format.slot}`);
    for (const save of saves) {
      expect(openEnvelope(format, save).state).toMatchObject(save.state);
    }
    expect(saves.map((save) => save.format)).toContain(format.version);
  },
);

test("the raycaster's exported files open whole", () => {
  for (const { format, state } of versionsOf('save-raycaster')) {
    expect(
      parseSave(JSON.stringify({ game: 'raycaster', format, save: state })).state,
    ).toMatchObject(state.state);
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

test('what Match-3 keeps in the browser opens whole', async () => {
  ownerOfCopies.mockResolvedValue({ id: 'ada', resetCount: 0, formerly: [] });
  for (const stored of versionsOf('browser-match3-runs')) {
    storage.setItem('spielkiste.match3.runs.ada', JSON.stringify(stored));
    const runs = new Runs();
    await runs.send();
    expect(runs.all()).toMatchObject(stored.runs);
  }
  for (const stored of versionsOf('browser-match3-draft')) {
    storage.setItem('spielkiste.match3.draft.ada.own', JSON.stringify(stored));
    const { store } = await EditorState.open('own', {
      plan: blankPlan(),
      theme: 'vault',
      revision: 0,
    });
    expect(store.getState()).toMatchObject(stored.draft);
  }
});
