import type { GameHooks } from '@/lib/platform/game-hooks';
import { selectResumableSave } from '@/lib/platform/saves/resume';
import { addresses } from '../addresses';
import { soloSave } from '../solo-save';

export const dungeonHooks: GameHooks = {
  name: 'dungeon',
  findResumable: (playerId) => [
    selectResumableSave(playerId, soloSave, ({ run }) => (run ? addresses.play : null)),
  ],
};
