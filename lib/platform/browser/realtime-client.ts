import type { ClientOptions, RealtimeChannel } from 'ably';
import { BaseRealtime, FetchRequest, RealtimePresence, WebSocketTransport } from 'ably/modular';
import { clamp } from '@/lib/engine/math';
import type { ChannelKind, Ticket } from '../realtime/contract';
import { client as platform } from './api';
import { pause } from './http';

const RECONNECT_MS = 2000;
const SLOW_RECONNECT_MS = 10_000;
/** Ably's refusals for a plan's limits (40111, 40112) last until usage or the plan changes. */
const LONGEST_PAUSE_MS = 60_000;

type TicketSource = () => Promise<Ticket | undefined>;

export async function fetchTicket(game: ChannelKind, id: string): Promise<Ticket | undefined> {
  const reply = await platform.get('/api/realtime/token', { query: { game, id } });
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
  let pauseMs = 0;
  while (!signal.aborted) {
    const ticket = await nextTicket();
    if (ticket && !signal.aborted) {
      const startedAt = Date.now();
      const client = createClient(ticket, nextTicket, options);
      const ending = await untilEnded(client, use(client, ticket), onEnded, signal);
      const isRefused = ending === 'failed' && Date.now() - startedAt < LONGEST_PAUSE_MS;
      pauseMs = clamp(isRefused ? 2 * pauseMs : 0, RECONNECT_MS, LONGEST_PAUSE_MS);
    }
    // Jitter, so that pages which were turned away together do not come back together.
    await pause((ticket ? pauseMs : SLOW_RECONNECT_MS) * (1 - Math.random() / 4));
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
  return new Promise<'failed' | 'closed'>((resolve) => {
    function finish(): void {
      const hasFailed = client.connection.state === 'failed' || channel.state === 'failed';
      signal.removeEventListener('abort', finish);
      channel.off();
      client.connection.off();
      client.close();
      onEnded();
      resolve(hasFailed ? 'failed' : 'closed');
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
