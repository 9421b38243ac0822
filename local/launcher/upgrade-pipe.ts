import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import type { Site } from './front-door';

/** Passes browsers' WebSockets on to another process. */
export function pipeUpgrades(endpoint: string): Pick<Site, 'upgrade'> {
  const { hostname, port } = new URL(endpoint);
  return {
    upgrade(request, socket, head) {
      const target = connect({ host: hostname, port: Number(port), noDelay: true });
      const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}`);
      target.write([`GET ${request.url} HTTP/1.1`, ...headers, '', ''].join('\r\n'));
      target.write(head);
      pipeline(socket, target, socket, () => undefined);
    },
  };
}
