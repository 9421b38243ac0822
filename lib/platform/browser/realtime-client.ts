import type { ClientOptions, RealtimeChannel } from 'ably';
import { BaseRealtime, FetchRequest, RealtimePresence, WebSocketTransport } from 'ably/modular';
import type { ChannelKind, Ticket } from '../realtime/contract';
import { pause } from './http';
import { request } from './player';

const RECONNECT_MS = 2000;
const SLOW_RECONNECT_MS = 10_000;

type TicketSource = () => Promise<Ticket | undefined>;

export async function fetchTicket(game: ChannelKind, id: string): Promise<Ticket | undefined> {
  const reply = await request<Ticket>('GET', `/api/realtime/token?game=${game}&id=${id}`);
  return reply.ok ? reply.data : undefined;
}

/**
 * Keeps a connection to Ably until `signal` aborts. Whenever the SDK stops trying by itself, a new
 * one is made, and `use` sets up its one channel again.
 */
export async function stayConnected(
  nextTicket: TicketSource,
  use: (client: BaseRealtime, ticket: Ticket) => RealtimeChannel,
  onEnded: () => void,
  signal: AbortSignal,
  options: ClientOptions = {},
): Promise<void> {
  while (!signal.aborted) {
    const ticket = await nextTicket();
    if (ticket && !signal.aborted) {
      const client = createClient(ticket, nextTicket, options);
      await untilEnded(client, use(client, ticket), onEnded, signal);
    }
    await pause(ticket ? RECONNECT_MS : SLOW_RECONNECT_MS);
  }
}

function createClient(first: Ticket, nextTicket: TicketSource, options: ClientOptions) {
  let unused: Ticket | undefined = first;
  return new BaseRealtime({
    ...options,
    plugins: { WebSocketTransport, FetchRequest, RealtimePresence },
    async authCallback(_params, callback) {
      const ticket = unused ?? (await nextTicket());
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
}

function untilEnded(
  client: BaseRealtime,
  channel: RealtimeChannel,
  onEnded: () => void,
  signal: AbortSignal,
) {
  return new Promise<void>((resolve) => {
    function finish(): void {
      signal.removeEventListener('abort', finish);
      channel.off();
      client.connection.off();
      client.close();
      onEnded();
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
