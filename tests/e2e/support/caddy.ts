import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from './fixtures';

export const hasCaddy = spawnSync('caddy', ['version']).status === 0;

/** Caddy with TLS in front of a server. It stays on loopback, and trusts its certificate nowhere. */
export async function startCaddy(server) {
  const folder = mkdtempSync(join(tmpdir(), 'spielkiste-caddy-'));
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');

  const url = `https://spielkiste:${port}`;
  writeFileSync(
    join(folder, 'Caddyfile'),
    `{
      admin off
      skip_install_trust
      auto_https disable_redirects
      ocsp_stapling off
      servers {
        protocols h1 h2
      }
    }
    ${url} {
      bind 127.0.0.1
      tls internal
      reverse_proxy 127.0.0.1:${server.port}
    }`,
  );
  const env = { ...process.env, HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const child = spawn('caddy', ['run'], { cwd: folder, env, stdio: 'ignore' });
  const ended = once(child, 'close');

  /** Gives the status. Each loopback address is another visitor. */
  async function post(localAddress, path, body, headers = {}) {
    const sent = request(url + path, {
      method: 'POST',
      hostname: '127.0.0.1',
      servername: 'spielkiste',
      localAddress,
      ca: readFileSync(join(folder, 'caddy/pki/authorities/local/root.crt')),
      headers: { host: new URL(url).host, ...headers },
    });
    const [response] = await once(sent.end(JSON.stringify(body)), 'response');
    return response.resume().statusCode;
  }

  return {
    url,
    post,
    ready: () => expect.poll(() => post('127.0.0.1', '/api/guest', {}).catch(String)).toBe(200),
    async stop() {
      child.kill('SIGKILL');
      await ended;
      rmSync(folder, { recursive: true });
    },
  };
}
