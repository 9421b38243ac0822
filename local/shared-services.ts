import { type Service, serveOnLoopback } from './http';
import { createKvGateway } from './kv/gateway';
import type { Secrets } from './launcher/data-folder';
import { startRelay } from './relay/relay';

/** KV and the relay for several servers on this machine, with the settings that each one needs. */
export async function startSharedServices(
  secrets: Omit<Secrets, 'database'>,
  ports = { kv: 0, relay: 0 },
) {
  const apiKey = `local.relay:${secrets.relay}`;
  const services: [Service, Service] = [
    await serveOnLoopback(createKvGateway(secrets.kv), ports.kv),
    await startRelay(apiKey, ports.relay),
  ];
  const [kv, relay] = services;
  return {
    settings: {
      KV_REST_API_URL: kv.url,
      KV_REST_API_TOKEN: secrets.kv,
      ABLY_API_KEY: apiKey,
      SPIELKISTE_RELAY_ENDPOINT: relay.url,
      AUTH_SECRET: secrets.auth,
    },
    close: () => Promise.all(services.map((service) => service.close())),
  };
}
