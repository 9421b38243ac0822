import type { InboundMessage, RealtimeChannel } from 'ably';
import type { GameName } from '../game-names';
import { fetchTicket, stayConnected } from './realtime-client';

/** On a line that has died unnoticed, more would only arrive in one burst, past Ably's rate limit. */
const MOST_UNCONFIRMED = 20;

export interface PeerListener {
  /** `playerId` is vouched for by Ably. It is one's own for a message from another tab or device. */
  onMessage(data: unknown, playerId: string): void;
  onLive(isLive: boolean): void;
}

/**
 * Joins the channel on which a game's players talk to each other, until `signal` aborts. The
 * function returned publishes on it. What cannot go out at once is dropped, never queued.
 */
export function joinPeers(game: GameName, id: string, listener: PeerListener, signal: AbortSignal) {
  let live: { readonly channel: RealtimeChannel; unconfirmed: number } | undefined;
  const ownConnections = new Set<string | undefined>();
  // Each request rejects when the connection goes, which the state listeners report.
  const ignore = () => undefined;

  function setLive(channel: RealtimeChannel | undefined): void {
    live = channel && { channel, unconfirmed: 0 };
    listener.onLive(channel !== undefined);
  }

  function receive({ data, clientId, connectionId }: InboundMessage): void {
    // After a failed resume, Ably may replay what this page sent over its earlier connection.
    if (!connectionId || !ownConnections.has(connectionId)) {
      listener.onMessage(data, clientId ?? '');
    }
  }

  stayConnected(
    () => fetchTicket(game, id),
    (client, ticket) => {
      const channel = client.channels.get(`${ticket.channel}:peers`);
      const check = () =>
        setLive(
          client.connection.state === 'connected' && channel.state === 'attached'
            ? channel
            : undefined,
        );
      channel.on(['attached', 'attaching', 'suspended'], check);
      client.connection.on(['connected', 'disconnected', 'suspended'], check);
      client.connection.on('connected', () => ownConnections.add(client.connection.id));
      channel.subscribe(receive).catch(ignore);
      return channel;
    },
    () => setLive(undefined),
    signal,
    // Staying open through `beforeunload` lets a closing page say that it is going.
    { queueMessages: false, closeOnUnload: false },
  );

  return (data: object): void => {
    const line = live;
    if (line && line.unconfirmed < MOST_UNCONFIRMED) {
      line.unconfirmed++;
      line.channel
        .publish({ data })
        .catch(ignore)
        .finally(() => line.unconfirmed--);
    }
  };
}
