import { expect } from 'vitest';
import { collect } from '@/tests/support/realtime';
import { guest, times } from '@/tests/support/site';

/** A party of this many guests, the host first, who have joined in this order. */
export async function gather(count) {
  const members = await times(count, () => guest());
  const [host] = members;
  const { partyId: id, code } = (await host.post('/api/parties')).body;
  for (const member of members.slice(1)) {
    expect((await member.post('/api/parties/join', { code })).outcome).toBe('200');
  }
  const path = `/api/parties/${id}`;
  return {
    id,
    code,
    path,
    host,
    members,
    read: async (member = host) => (await member.get(path)).body,
    async start(game, options = undefined) {
      const reply = await host.post(`${path}/rounds`, { game, options });
      expect(reply.outcome).toBe('200');
      return reply.body.round;
    },
  };
}

export function pointsOf({ members }) {
  return members.map(({ points }) => points);
}

/** A list that fills with what the party's channel tells this member. */
export async function overhear(site, member, id) {
  const { token, channel } = (await member.get(`/api/realtime/token?game=party&id=${id}`)).body;
  return collect(site.relay.connect({ token }).channels.get(channel));
}
