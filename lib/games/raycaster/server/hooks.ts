import type { GameHooks } from '@/lib/platform/game-hooks';
import { selectResumableSave } from '@/lib/platform/saves/resume';
import { addresses } from '../addresses';
import { CURRENT_SLOT, isUnfinished, saveFormat } from '../save-format';
import { raycasterRounds } from './races';

export const raycasterHooks: GameHooks = {
  name: 'raycaster',
  findResumable: (playerId) => [
    selectResumableSave(playerId, saveFormat(CURRENT_SLOT), (save) =>
      isUnfinished(save) ? addresses.resume : null,
    ),
  ],
  rounds: raycasterRounds,
};
