import { expect, test, vi } from 'vitest';
import { watchParty } from '@/lib/platform/browser/watch-party';

const site = vi.hoisted(() => ({ round: null, reads: [], listener: undefined }));

vi.mock('@/lib/platform/browser/player', () => ({
  usePlayer: { getState: () => ({ player: { id: 'ada' } }) },
}));
vi.mock('@/lib/platform/browser/channel', () => ({
  listenWhileVisible(_room, listener) {
    site.listener = listener;
  },
}));
vi.mock('@/lib/platform/browser/api', () => ({
  client: {
    async get(path) {
      site.reads.push(path.endsWith('/screen') ? 'screen' : 'member');
      return { ok: true, data: { members: [{ id: 'ada' }], round: site.round } };
    },
  },
}));

test.each([
  ['counts as there between rounds', null, false, ['screen', 'member', 'member']],
  ['is not waited for during a round', { state: 'running' }, false, ['screen', 'screen']],
  ['is not counted on while in another game', null, true, ['screen', 'screen']],
])('a member elsewhere on the site %s', async (_, round, isPlaying, reads) => {
  Object.assign(site, { round, reads: [] });
  watchParty('party', vi.fn(), () => isPlaying, new AbortController().signal);
  await site.listener.onLive(true);
  await site.listener.onEvent('Changed');
  expect(site.reads).toEqual(reads);
});
