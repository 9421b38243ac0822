import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import type { Site } from './front-door';

/** Passes browsers' WebSockets on to a relay that runs in another process. */
export function pipeToRelay(endpoint: string): Pick<Site, 'upgrade'> {
  const { hostname, port } = new URL(endpoint);
  return {
    upgrade(request, socket, head) {
      const relay = connect({ host: hostname, port: Number(port), noDelay: true });
      const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}`);
      relay.write([`GET ${request.url} HTTP/1.1`, ...headers, '', ''].join('\r\n'));
      relay.write(head);
      pipeline(socket, relay, socket, () => undefined);
    },
  };
}
