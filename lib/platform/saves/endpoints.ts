import { db } from '@/db/client';
import { saves } from '@/db/schema/platform';
import { type Endpoint, implement } from '../api/app';
import { refusals } from '../api/refusal';
import { dataOf, type GameData } from '../game-data';
import { applyChange } from './changes';
import { MAX_SAVE_BYTES, saveRoutes } from './contract';
import { replace } from './replace';
import { isLiveSave, selectSave } from './rows';
import { swapIn } from './set-aside';

export function saveEndpoints(games: readonly GameData[]): Endpoint[] {
  return implement(saveRoutes, {
    async list(caller, { params }) {
      const [slots] = await caller.read(
        db()
          .select({ slot: saves.slot, revision: saves.revision, updatedAt: saves.updatedAt })
          .from(saves)
          .where(isLiveSave(caller.playerId, params.game))
          .orderBy(saves.slot),
      );
      return slots;
    },

    async read(caller, { params }) {
      const [[save]] = await caller.read(selectSave(caller.playerId, params));
      if (!save?.data) {
        return refusals.not_found;
      }
      // Passed on as stored: parsing and writing a large one would take longer than a move.
      const head = `{"slot":${JSON.stringify(save.slot)},"revision":${save.revision},"data":`;
      return new Blob([head, save.data, '}']).stream();
    },

    async write(caller, { params, body }) {
      const data = JSON.stringify(body.data);
      const write = { basedOn: body.revision, data, parsed: body.data };
      return (
        refuseTooLarge(data) ??
        replace({ caller, place: params, write, game: dataOf(games, params.game) })
      );
    },

    change: async (caller, { params: { id, ...place }, body }) =>
      refuseTooLarge(JSON.stringify(body.data)) ??
      applyChange({ caller, place, change: { ...body, id }, game: dataOf(games, place.game) }),

    async remove(caller, { params, query }) {
      const write = { basedOn: query.revision, data: null };
      const result = await replace({ caller, place: params, write });
      return 'revision' in result ? {} : result;
    },

    swapIn: (caller, { params }) => swapIn(caller, params, dataOf(games, params.game)),
  });
}

function refuseTooLarge(data: string) {
  return new TextEncoder().encode(data).length > MAX_SAVE_BYTES
    ? refusals.too_large.with({ kib: MAX_SAVE_BYTES / 1024 })
    : undefined;
}
