import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import proxyAddr from 'proxy-addr';
import { optionalSetting } from '../../lib/platform/settings';

const isNearby = proxyAddr.compile(['loopback', 'linklocal', 'uniquelocal']);

export interface Forwarding {
  /** Leaves one checked value each in `X-Forwarded-For` and `X-Forwarded-Proto`. */
  rewrite(request: IncomingMessage): void;
  /** The first nearby peer that sent a forwarded header without being trusted. */
  untrustedProxy(): string | null;
}

/** Takes the addresses and ranges of `--trust-proxy`. */
export function trustProxies(ranges: readonly string[]): Forwarding {
  const isInRanges = proxyAddr.compile([...ranges]);
  const isTrusted = (hop: string) => isInRanges(withoutPort(hop), 0);
  let untrustedProxy: string | null = null;

  function clientOf(request: IncomingMessage): string | undefined {
    const { headers, socket } = request;
    const peer = socket.remoteAddress;
    if (!peer || !(headers['x-forwarded-for'] || headers.forwarded || headers['x-real-ip'])) {
      return peer;
    }
    // From the peer outwards, up to the first hop that is not trusted.
    const hops = proxyAddr.all(request, isTrusted).map(withoutPort);
    if (hops.length === 1 && !untrustedProxy && !isTrusted(peer) && isNearby(peer, 0)) {
      untrustedProxy = peer.replace(/^::ffff:/, '');
      warnAbout(untrustedProxy);
    }
    // What is no address counts for the proxy that passed it on.
    return hops.findLast((hop) => isIP(hop));
  }

  return {
    rewrite(request) {
      const { headers } = request;
      // Rate limits trust this header, so a caller must not be able to choose it.
      headers['x-forwarded-for'] = clientOf(request);
      // Anyone is believed here: it only makes their own cookies Secure.
      const isTls =
        /^https\b/i.test(String(headers['x-forwarded-proto'])) ||
        headers.origin === `https://${headers.host}`;
      headers['x-forwarded-proto'] = isTls ? 'https' : 'http';
    },
    untrustedProxy: () => untrustedProxy,
  };
}

/** Some proxies write `192.0.2.1:4711` or `[2001:db8::1]:4711`. */
function withoutPort(hop: string): string {
  return hop.replace(/^(?:\[(.+)\](?::\d+)?|([\d.]+):\d+)$/, '$1$2');
}

function warnAbout(peer: string): void {
  if (!['error', 'off'].includes(optionalSetting('LOG_LEVEL') ?? '')) {
    const time = new Date().toISOString();
    const message = `${peer} forwards requests, but is not trusted, so all its visitors share one address and its rate limits. If it is your proxy, start with --trust-proxy ${peer}.`;
    console.warn(JSON.stringify({ time, level: 'warn', event: 'untrusted_proxy', peer, message }));
  }
}
