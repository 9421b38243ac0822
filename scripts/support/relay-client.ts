import Ably from 'ably';

/** Ably's Node SDK on a local relay, with every call to Ably's cloud switched off. */
export function connectToRelay(port: number, options: Ably.ClientOptions): Ably.Realtime {
  return new Ably.Realtime({
    endpoint: '127.0.0.1',
    port,
    tls: false,
    useBinaryProtocol: false,
    transports: ['web_socket'],
    fallbackHosts: [],
    disableConnectivityCheck: true,
    connectivityCheckUrl: `http://127.0.0.1:${port}/api/status`,
    wsConnectivityCheckUrl: `ws://127.0.0.1:${port}/?check`,
    logLevel: 0,
    ...options,
  });
}
