import { clientFor } from '@/lib/platform/browser/client';
import type { Reply } from '@/lib/platform/browser/http';
import { request } from '@/lib/platform/browser/player';
import { forgetSlot } from '@/lib/platform/browser/save-copy';
import { openScope } from '@/lib/platform/browser/store/page';
import { uploadsFinished } from '@/lib/platform/browser/uploads';
import type { dungeonRoutes, Room } from '../../contract';
import { coopSaveFormat } from '../../coop/coop-save';

const ROOMS = '/api/dungeon/rooms';

export const client = clientFor<typeof dungeonRoutes>(request);

export const api = {
  create: (body: Pick<Room, 'difficulty' | 'pvp'>) => client.post('/api/dungeon/rooms', { body }),
  join: (code: string) => client.post('/api/dungeon/join', { body: { code } }),
  read: (id: string) => client.get('/api/dungeon/rooms/{id}', { params: { id } }),
  report: (id: string, body: Pick<Room, 'depth' | 'pvp'>) =>
    client.put('/api/dungeon/rooms/{id}', { params: { id }, body }),
  freeSeat: (id: string) => client.delete('/api/dungeon/rooms/{id}/guest', { params: { id } }),
  renewCode: (id: string) =>
    client.post('/api/dungeon/rooms/{id}/code', { params: { id }, body: {} }),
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
