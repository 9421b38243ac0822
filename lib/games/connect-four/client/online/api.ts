import type { RequestOptions } from '@/lib/platform/browser/http';
import { request } from '@/lib/platform/browser/player';
import type { Game, Invitation } from '../../contract';
import type { Size } from '../../rules/board';

const ROOT = '/api/connect-four';

export type GameAction = 'drop' | 'leave' | 'claim-absence' | 'withdraw-claim' | 'decline-rematch';

export const api = {
  create: (playerName: string, fieldSize: Size) =>
    request<{ gameId: string }>('POST', `${ROOT}/games`, { body: { playerName, fieldSize } }),

  /** `code` is as it stands in the invite's address, and so already escaped. */
  invitation: (code: string) => request<Invitation>('GET', `${ROOT}/invitations/${code}`),

  join: (playerName: string, gameCode: string) =>
    request<Game>('POST', `${ROOT}/join`, { body: { playerName, gameCode } }),

  read: (id: string) =>
    request<Game>('GET', `${ROOT}/games/${encodeURIComponent(id)}`, { attempts: 1 }),

  act: (id: string, action: GameAction, options?: RequestOptions) =>
    request<Game>('POST', `${ROOT}/games/${encodeURIComponent(id)}/${action}`, {
      body: {},
      ...options,
    }),
};
