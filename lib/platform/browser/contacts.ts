import { create } from 'zustand';
import type { Contacts } from '../friends/contract';
import { client } from './api';
import type { Failure, Reply } from './http';
import { usePlayer } from './player';

/** The player's friends and invitations; null until they have been read. */
export const useContacts = create<Contacts | null>(() => null);

/** Why the contacts are still null, if reading them has failed. */
export const useContactsFailure = create<Failure | null>(() => null);

usePlayer.subscribe(({ player }, before) => {
  if (player?.id !== before.player?.id) {
    useContacts.setState(null, true);
    useContactsFailure.setState(null, true);
  }
});

let asked = 0;
let shown = 0;

/** Shows the contacts that a request answers with, unless a later one has overtaken it. */
async function show(answer: Promise<Reply<Contacts>>): Promise<Reply<Contacts>> {
  const number = ++asked;
  const reply = await answer;
  if (reply.ok && number > shown) {
    shown = number;
    useContacts.setState(reply.data, true);
    usePlayer.setState({
      hasFriends: reply.data.contacts.some(({ status }) => status !== 'blocked'),
    });
  }
  useContactsFailure.setState(reply.ok || useContacts.getState() ? null : reply, true);
  return reply;
}

export const friends = {
  refresh: () => show(client.get('/api/friends')),
  add: (body: { id: string } | { name: string }) => show(client.post('/api/friends', { body })),
  remove: (id: string) => show(client.delete('/api/friends/{id}', { params: { id } })),
  block: (id: string) => show(client.post('/api/friends/{id}/block', { params: { id }, body: {} })),
  dismiss: (id: string) => show(client.delete('/api/friends/{id}/invitation', { params: { id } })),
  invite: (id: string, path: string) =>
    client.post('/api/friends/{id}/invitation', { params: { id }, body: { path } }),
  mute: (id: string, muted: boolean) =>
    client.post('/api/friends/{id}/mute', { params: { id }, body: { muted } }),
  report: (id: string, note: string) =>
    client.post('/api/friends/{id}/report', { params: { id }, body: { note } }),
};
