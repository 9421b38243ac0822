import type { RequestOptions } from '@/lib/platform/browser/http';
import { request } from '@/lib/platform/browser/player';
import type { Chat, Game, Invitation, NewGame, Seek } from '../../contract';
import type { Pool } from '../../rules/terms';

const ROOT = '/api/connect-four';

const gamePath = (id: string) => `${ROOT}/games/${encodeURIComponent(id)}`;

/** What a player can do with a button. */
export type PlayerAction = 'leave' | 'resign' | 'offer-draw' | 'decline-draw' | 'decline-rematch';
type GameAction = PlayerAction | 'drop' | 'claim-absence' | 'withdraw-claim';

/** Of the routes that pages only read. */
export const paths = {
  live: `${ROOT}/live`,
  standing: `${ROOT}/standing`,
  leaderboard: (onlyFriends: boolean) => `${ROOT}/leaderboard?friends=${onlyFriends}`,
  statistics: (playerId: string) => `${ROOT}/players/${encodeURIComponent(playerId)}/stats`,
  archive: (playerId: string, cursor?: string) =>
    `${ROOT}/players/${encodeURIComponent(playerId)}/games${cursor ? `?cursor=${cursor}` : ''}`,
};

export const api = {
  create: (body: NewGame) => request<{ gameId: string }>('POST', `${ROOT}/games`, { body }),

  /** `code` is as it stands in the invite's address, and so already escaped. */
  invitation: (code: string) => request<Invitation>('GET', `${ROOT}/invitations/${code}`),

  join: (playerName: string, gameCode: string) =>
    request<Game>('POST', `${ROOT}/join`, { body: { playerName, gameCode } }),

  read: (id: string) => request<Game>('GET', gamePath(id), { attempts: 1 }),

  act: (id: string, action: GameAction, options?: RequestOptions) =>
    request<Game>('POST', `${gamePath(id)}/${action}`, {
      body: {},
      ...options,
    }),

  seek: (pool: Pool) => request<Seek>('POST', `${ROOT}/seek`, { body: { pool }, attempts: 1 }),

  cancelSeek: () => request<Seek>('POST', `${ROOT}/seek/cancel`, { body: {}, keepalive: true }),

  readChat: (id: string) => request<Chat>('GET', `${gamePath(id)}/chat`),

  chat: (id: string, subpath: string, body: object) =>
    request('POST', `${gamePath(id)}/chat${subpath}`, { body }),
};
