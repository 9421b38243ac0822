import type { ClientOptions } from 'ably';
import { BaseRealtime, FetchRequest, RealtimePresence, WebSocketTransport } from 'ably/modular';
import type { ChannelKind, Ticket } from '../realtime/contract';
import { pause } from './http';
import { request } from './player';

const RECONNECT_MS = 2000;
const SLOW_RECONNECT_MS = 10_000;

export interface ChannelListener {
  onEvent(name: string, data: unknown): void;
  /** Each time this turns true, events may have been missed. */
  onLive(isLive: boolean): void;
  /** Whether another player is present. Only told while live. */
  onCompany(hasCompany: boolean): void;
}

export interface ChannelOptions {
  readonly game: ChannelKind;
  readonly id: string;
  /** Enter the channel's presence, which only seated players may. */
  readonly isSeated: boolean;
}

/** Listens to a game's event channel until `signal` aborts, reconnecting whatever happens. */
export async function listen(
  options: ChannelOptions,
  listener: ChannelListener,
  signal: AbortSignal,
) {
  while (!signal.aborted) {
    const ticket = await fetchTicket(options);
    if (ticket && !signal.aborted) {
      await connect(ticket, options, listener, signal);
    }
    await pause(ticket ? RECONNECT_MS : SLOW_RECONNECT_MS);
  }
}

async function fetchTicket({ game, id }: ChannelOptions): Promise<Ticket | undefined> {
  const reply = await request<Ticket>('GET', `/api/realtime/token?game=${game}&id=${id}`);
  return reply.ok ? reply.data : undefined;
}

/** Resolves when the SDK has stopped trying by itself. */
function connect(
  first: Ticket,
  options: ChannelOptions,
  listener: ChannelListener,
  signal: AbortSignal,
) {
  let unused: Ticket | undefined = first;
  const client = new BaseRealtime({
    plugins: { WebSocketTransport, FetchRequest, RealtimePresence },
    async authCallback(_params, callback) {
      const ticket = unused ?? (await fetchTicket(options));
      unused = undefined;
      callback(ticket ? null : 'No token could be fetched.', ticket?.token ?? null);
    },
    echoMessages: false,
    useBinaryProtocol: false,
    transports: ['web_socket'],
    disconnectedRetryTimeout: RECONNECT_MS,
    suspendedRetryTimeout: SLOW_RECONNECT_MS,
    // Milliseconds; Ably's default of 15 s would keep a vanished opponent present for too long.
    transportParams: { remainPresentFor: 3000 },
    logLevel: 0,
    ...(first.relay === 'same-origin' && sameOriginRelay()),
  });
  const channel = client.channels.get(first.channel);
  const isLive = () => client.connection.state === 'connected' && channel.state === 'attached';
  // Each of these rejects when the connection goes, which the state listeners report.
  const ignore = () => undefined;

  async function reportCompany(): Promise<void> {
    const members = await channel.presence.get().catch(ignore);
    if (members && isLive() && !signal.aborted) {
      listener.onCompany(members.some(({ clientId }) => clientId !== first.clientId));
    }
  }

  function reportAttached(): void {
    listener.onLive(true);
    if (options.isSeated) {
      channel.presence.enter().catch(ignore);
    }
    reportCompany();
  }

  channel.on(['attached', 'update'], reportAttached);
  channel.on(['attaching', 'suspended'], () => listener.onLive(false));
  client.connection.on(['disconnected', 'suspended'], () => listener.onLive(false));
  channel.subscribe(({ name, data }) => listener.onEvent(name ?? '', data)).catch(ignore);
  channel.presence.subscribe(reportCompany).catch(ignore);

  return new Promise<void>((resolve) => {
    function finish(): void {
      signal.removeEventListener('abort', finish);
      channel.off();
      client.connection.off();
      client.close();
      listener.onLive(false);
      resolve();
    }
    signal.addEventListener('abort', finish);
    channel.on('failed', finish);
    // The SDK closes on `beforeunload`, also when the page then stays or comes back.
    client.connection.on(['failed', 'closed'], finish);
  });
}

/** Keeps the SDK away from Ably's cloud, which it would ask for fallbacks and connectivity checks. */
function sameOriginRelay(): ClientOptions {
  const tls = location.protocol === 'https:';
  const port = Number(location.port) || undefined;
  return {
    // Not `endpoint`, which reads a host name without a dot as the name of an Ably cluster.
    restHost: location.hostname,
    realtimeHost: location.hostname,
    tls,
    port,
    tlsPort: port,
    fallbackHosts: [],
    disableConnectivityCheck: true,
    connectivityCheckUrl: `${location.origin}/api/status`,
    wsConnectivityCheckUrl: `${tls ? 'wss' : 'ws'}://${location.host}/?check`,
  };
}
