import type { Reply } from '@/lib/platform/browser/http';
import { request } from '@/lib/platform/browser/player';
import { forgetSlot } from '@/lib/platform/browser/save-copy';
import { openScope } from '@/lib/platform/browser/store/page';
import { uploadsFinished } from '@/lib/platform/browser/uploads';
import type { Room } from '../../contract';
import { coopSaveFormat } from '../../coop/coop-save';

const ROOMS = '/api/dungeon/rooms';

export const api = {
  create: (body: Pick<Room, 'difficulty' | 'pvp'>) =>
    request<{ roomId: string }>('POST', ROOMS, { body }),
  join: (code: string) =>
    request<{ roomId: string }>('POST', '/api/dungeon/join', { body: { code } }),
  list: () => request<{ rooms: Room[] }>('GET', ROOMS),
  read: (id: string) => request<Room>('GET', `${ROOMS}/${encodeURIComponent(id)}`),
  report: (id: string, body: Pick<Room, 'depth' | 'pvp'>) =>
    request('PUT', `${ROOMS}/${id}`, { body }),
  freeSeat: (id: string) => request('DELETE', `${ROOMS}/${id}/guest`),
  renewCode: (id: string) => request<Room>('POST', `${ROOMS}/${id}/code`, { body: {} }),
};

/** A room that is gone already counts as left. The browser's copy of its run goes with it. */
export async function leaveRoom(id: string): Promise<Reply<object>> {
  await uploadsFinished();
  const reply = await request<object>('DELETE', `${ROOMS}/${id}`);
  if (!reply.ok && reply.status !== 404) {
    return reply;
  }
  forgetSlot(await openScope('dungeon'), coopSaveFormat(id).slot);
  return { ok: true, data: {} };
}
