import { localSave } from '@/lib/games/connect-four/local-save';
import { puzzleSave } from '@/lib/games/connect-four/puzzle-save';
import { soloSave } from '@/lib/games/dungeon/solo-save';
import { MapHistory } from '@/lib/games/raycaster/client/history';
import { CURRENT_SLOT, OWN_SLOTS, saveFormat } from '@/lib/games/raycaster/save-format';
import { renewCopies } from '@/lib/platform/browser/save-copy';
import { openScope } from '@/lib/platform/browser/store/page';

/** Brings into this browser what the offline games read when they open. */
export async function fetchOfflineSaves(): Promise<void> {
  await renewCopies(await openScope('dungeon'), 'dungeon', () => [soloSave]);
  await renewCopies(await openScope('connect-four'), 'connect-four', () => [localSave, puzzleSave]);
  await renewCopies(await openScope('raycaster'), 'raycaster', (slots) =>
    [...new Set([CURRENT_SLOT, ...slots])].filter((slot) => OWN_SLOTS.test(slot)).map(saveFormat),
  );
  await new MapHistory().load();
}
