import type { BaseRealtime } from 'ably/modular';
import type { ChannelKind, Ticket } from '../realtime/contract';
import { fetchTicket, stayConnected } from './realtime-client';

export interface ChannelListener {
  onEvent(name: string, data: unknown): void;
  /** Each time this turns true, events may have been missed. */
  onLive(isLive: boolean): void;
  /** The other players who are present. Only told while live. */
  onPresence?(playerIds: readonly string[]): void;
}

export interface ChannelOptions {
  readonly game: ChannelKind;
  readonly id: string;
  /** Enter the channel's presence, which only seated players may. */
  readonly isSeated: boolean;
}

/** Listens to a game's event channel until `signal` aborts, reconnecting whatever happens. */
export function listen(options: ChannelOptions, listener: ChannelListener, signal: AbortSignal) {
  return stayConnected(
    () => fetchTicket(options.game, options.id),
    (client, ticket) => subscribe(client, ticket, options, listener, signal),
    () => listener.onLive(false),
    signal,
  );
}

/** The same for what can wait: a hidden page gives up its connection. */
export function listenWhileVisible(
  options: ChannelOptions,
  listener: ChannelListener,
  signal: AbortSignal,
) {
  let listening: AbortController | undefined;

  function follow(): void {
    listening?.abort();
    if (!document.hidden && !signal.aborted) {
      listening = new AbortController();
      listen(options, listener, listening.signal);
    }
  }

  document.addEventListener('visibilitychange', follow, { signal });
  signal.addEventListener('abort', follow);
  follow();
}

function subscribe(
  client: BaseRealtime,
  ticket: Ticket,
  options: ChannelOptions,
  listener: ChannelListener,
  signal: AbortSignal,
) {
  const channel = client.channels.get(ticket.channel);
  const isLive = () => client.connection.state === 'connected' && channel.state === 'attached';
  // Each of these rejects when the connection goes, which the state listeners report.
  const ignore = () => undefined;

  async function reportPresence(): Promise<void> {
    const members = await channel.presence.get().catch(ignore);
    if (members && isLive() && !signal.aborted) {
      const others = members.map(({ clientId }) => clientId).filter((id) => id !== ticket.clientId);
      listener.onPresence?.(others);
    }
  }

  function reportAttached(): void {
    listener.onLive(true);
    if (options.isSeated) {
      channel.presence.enter().catch(ignore);
    }
    reportPresence();
  }

  channel.on(['attached', 'update'], reportAttached);
  channel.on(['attaching', 'suspended'], () => listener.onLive(false));
  client.connection.on(['disconnected', 'suspended'], () => listener.onLive(false));
  channel.subscribe(({ name, data }) => listener.onEvent(name ?? '', data)).catch(ignore);
  channel.presence.subscribe(reportPresence).catch(ignore);

  return channel;
}
