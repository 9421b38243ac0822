import type { Party } from '../parties/contract';
import { client } from './api';
import { listenWhileVisible } from './channel';
import { isOutage } from './http';
import { usePlayer } from './player';
import { serially } from './serial';

/**
 * For a member who is elsewhere on the site. It reads as a big screen does, which does not count as
 * being there: nobody should wait for a player who has wandered off.
 */
export function watchParty(id: string, onParty: (party: Party) => void, signal: AbortSignal): void {
  const read = serially(async () => {
    const reply = await client.get('/api/parties/{id}/screen', { params: { id } });
    const { player } = usePlayer.getState();
    if (signal.aborted || (!reply.ok && isOutage(reply))) {
      return;
    }
    if (reply.ok && reply.data.members.some((member) => member.id === player?.id)) {
      onParty(reply.data);
    } else {
      usePlayer.setState({ partyId: null });
    }
  });
  const listener = {
    onEvent: (name: string) => name === 'Changed' && read(),
    onLive: (isLive: boolean) => isLive && read(),
  };
  listenWhileVisible({ game: 'party', id, isSeated: false }, listener, signal);
}
