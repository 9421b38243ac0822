import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { closeServer, portOf } from '@/local/http';
import { startRelay } from '@/local/relay/relay';
import { connectToRelay } from '@/scripts/support/relay-client';

export const API_KEY = 'test.key:a-secret-of-decent-length';

/** The relay with a port for its WebSockets, as the launcher would give it. */
export async function startTestRelay() {
  const relay = await startRelay(API_KEY);
  const server = createServer().on('upgrade', relay.upgrade);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const port = portOf(server);

  return {
    restUrl: relay.url,
    port,
    /** Ably's own SDK, closed when the test ends. */
    connect(options) {
      const client = connectToRelay(port, options);
      onTestFinished(() => client.close());
      return client;
    },
    async close() {
      await relay.close();
      await closeServer(server);
    },
  };
}

/** A list that fills with a channel's messages. */
export async function collect(channel) {
  const messages = [];
  await channel.subscribe((message) => messages.push(message));
  return messages;
}
