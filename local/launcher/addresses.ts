import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

const LOOPBACK = /^(localhost$|127\.|::1$)/;
const EVERYWHERE = new Set(['0.0.0.0', '::']);
/** Adapters of containers, virtual machines and tunnels, which friends in the room cannot reach. */
const VIRTUAL_ADAPTER =
  /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|wg|tailscale|zt)|virtual|vmware/i;

export interface Addresses {
  readonly local: string;
  /** What others on the network open; undefined if they cannot. */
  readonly lan: string | undefined;
}

export function addressesFor(
  host: string,
  port: number,
  interfaces: Interfaces = networkInterfaces(),
): Addresses {
  const origin = (name: string) => `http://${name.includes(':') ? `[${name}]` : name}:${port}`;
  if (!EVERYWHERE.has(host)) {
    return { local: origin(host), lan: LOOPBACK.test(host) ? undefined : origin(host) };
  }

  const candidates = Object.entries(interfaces).flatMap(([adapter, entries = []]) =>
    entries
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => ({
        address,
        isDoubtful: VIRTUAL_ADAPTER.test(adapter) || address.startsWith('169.254.'),
      })),
  );
  const best = candidates.find(({ isDoubtful }) => !isDoubtful) ?? candidates[0];
  return { local: origin('127.0.0.1'), lan: best && origin(best.address) };
}
