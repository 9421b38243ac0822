import type { Party } from '../parties/contract';
import { client } from './api';
import { listenWhileVisible } from './channel';
import { isOutage } from './http';
import { usePlayer } from './player';
import { serially } from './serial';

/**
 * For a member who is elsewhere on the site. Between rounds they count as there unless they are in a
 * game, since the next round will fetch them. Otherwise this reads as a big screen does, which does
 * not count: nobody should wait for a player who has wandered off.
 */
export function watchParty(
  id: string,
  onParty: (party: Party) => void,
  isPlaying: () => boolean,
  signal: AbortSignal,
): void {
  let isBetweenRounds = false;
  const attends = () => isBetweenRounds && !isPlaying();

  const read = serially(async () => {
    const hasAttended = attends();
    const path = hasAttended ? '/api/parties/{id}' : '/api/parties/{id}/screen';
    const reply = await client.get(path, { params: { id } });
    const { player } = usePlayer.getState();
    if (signal.aborted || (!reply.ok && isOutage(reply))) {
      return;
    }
    if (reply.ok && reply.data.members.some((member) => member.id === player?.id)) {
      onParty(reply.data);
      isBetweenRounds = reply.data.round?.state !== 'running';
      if (attends() && !hasAttended) {
        read();
      }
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
