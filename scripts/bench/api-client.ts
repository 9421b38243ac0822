import { randomUUID } from 'node:crypto';

/** A guest who calls the API as our own pages do. Anything but 200 is an error. */
export class ApiClient {
  id = '';
  private cookie = '';

  private constructor(private readonly baseUrl: string) {}

  static async guest(baseUrl: string): Promise<ApiClient> {
    const client = new ApiClient(baseUrl);
    client.id = (await client.call<{ player: { id: string } }>('/api/guest', {})).player.id;
    return client;
  }

  async signIn(name: string, password: string): Promise<void> {
    this.id = (
      await this.call<{ player: { id: string } }>('/api/account/sign-in', { name, password })
    ).player.id;
  }

  /** A POST if there is a body, otherwise a GET. */
  async call<T>(path: string, body?: object): Promise<T> {
    const response = await fetch(this.baseUrl + path, {
      method: body ? 'POST' : 'GET',
      body: body && JSON.stringify(body),
      headers: {
        cookie: this.cookie,
        'content-type': 'application/json',
        'idempotency-key': randomUUID(),
      },
    });
    if (!response.ok) {
      throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    }
    this.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? this.cookie;
    return response.json();
  }

  /** The yardstick of the latency budgets: one `UPDATE … RETURNING` by primary key. */
  callBareRoute(): Promise<unknown> {
    return this.call('/api/bare', { id: this.id });
  }
}
