import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { gunzipSync } from 'node:zlib';

/** A string is JSON already. */
type Body = object | string;

let visitors = 0;

/**
 * A guest who calls the API as our own pages do, over a connection of their own. Anything but 200
 * is an error. It does without `fetch`, which would take more of the two cores than the server.
 */
export class ApiClient {
  id = '';
  cookie = '';

  private readonly agent = new Agent({ keepAlive: true, timeout: 100_000 });
  /** From the range for documentation. Only a server that trusts loopback as a proxy believes it. */
  private readonly address = `2001:db8:${(++visitors).toString(16)}::1`;

  private constructor(
    private readonly origin: URL,
    private readonly isProxied: boolean,
  ) {}

  static async guest(baseUrl: string, { isProxied = false } = {}): Promise<ApiClient> {
    const client = new ApiClient(new URL(baseUrl), isProxied);
    client.id = (await client.call<{ player: { id: string } }>('/api/guest', {})).player.id;
    return client;
  }

  async signIn(name: string, password: string): Promise<void> {
    this.id = (
      await this.call<{ player: { id: string } }>('/api/account/sign-in', { name, password })
    ).player.id;
  }

  async call<T>(path: string, body?: Body, method = body ? 'POST' : 'GET'): Promise<T> {
    const response = await this.open(path, body, method);
    const chunks: Buffer[] = [];
    await once(
      response.on('data', (chunk) => chunks.push(chunk)),
      'end',
    );
    const bytes = Buffer.concat(chunks);
    const text = String(response.headers['content-encoding'] ? gunzipSync(bytes) : bytes);
    if (response.statusCode !== 200) {
      throw new Error(`${path} answered ${response.statusCode}: ${text}`);
    }
    this.cookie = response.headers['set-cookie']?.[0]?.split(';')[0] ?? this.cookie;
    return JSON.parse(text);
  }

  /** The answer, unread and unchecked. */
  open(path: string, body?: Body, method = 'GET'): Promise<IncomingMessage> {
    const headers = {
      cookie: this.cookie,
      'accept-encoding': 'gzip',
      'content-type': 'application/json',
      'idempotency-key': randomUUID(),
      ...(this.isProxied && { 'x-forwarded-for': this.address }),
    };
    const { hostname, port } = this.origin;
    return new Promise((resolve, reject) =>
      request({ hostname, port, path, method, headers, agent: this.agent }, resolve)
        .on('error', reject)
        .end(typeof body === 'object' ? JSON.stringify(body) : body),
    );
  }
}
