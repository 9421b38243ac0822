import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { Hono } from 'hono';
import { WebSocketServer } from 'ws';
import * as z from 'zod';
import type { PublishTransport } from '../../lib/platform/realtime/publish';
import { isSecret, readJson, type Service, serveOnLoopback } from '../http';
import { Channels } from './channels';
import { Connection } from './connection';
import { type AblyError, errors, LIMITS, messageSchema } from './protocol';

const SWEEP_MS = 15_000;

/** Where the SDK checks that WebSockets get through at all. */
const CONNECTIVITY_CHECK = 'check';

const publishSchema = z.union([
  z.array(messageSchema).min(1),
  messageSchema.transform((one) => [one]),
]);

/** `url` is on loopback, and takes REST and WebSockets. Browsers come through the site's port. */
export interface Relay extends Service {
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  /** What REST does, for the app in this process. */
  readonly publish: PublishTransport;
}

/** A one-machine stand-in for Ably: channels, presence, tokens and limits, but no history. */
export async function startRelay(apiKey: string, port = 0): Promise<Relay> {
  const channels = new Channels();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LIMITS.frameBytes });
  const rest = await serveOnLoopback(createRestApi(channels, apiKey), port);

  const sweep = setInterval(() => channels.dropUnused(), SWEEP_MS);

  const relay: Relay = {
    url: rest.url,

    async publish({ channel, messages }) {
      const error = channels.get(channel).publish(messages, { id: randomUUID() });
      return error && { status: error.statusCode, answer: JSON.stringify({ error }) };
    },

    upgrade(request, stream, head) {
      const options = new URLSearchParams(request.url?.split('?')[1]);
      sockets.handleUpgrade(request, stream, head, (socket) => {
        // `ws` closes the socket itself after an error, such as an oversized frame.
        socket.on('error', () => undefined);
        if (options.has(CONNECTIVITY_CHECK)) {
          socket.close();
          return;
        }
        new Connection(socket, options, channels, apiKey);
      });
    },

    async close() {
      clearInterval(sweep);
      for (const socket of sockets.clients) {
        socket.terminate();
      }
      await rest.close();
    },
  };
  rest.server.on('upgrade', relay.upgrade);
  return relay;
}

/** Publishing and asking who is present, with the API key, which is all that the app's server does. */
function createRestApi(channels: Channels, apiKey: string): Hono {
  const app = new Hono().use(async (context, next) =>
    isSecret(context.req.header('authorization'), `Basic ${btoa(apiKey)}`)
      ? next()
      : context.json({ error: errors.badCredentials }, errors.badCredentials.statusCode),
  );

  app.get('/presence', (context) => {
    const names = context.req.query('channels')?.split(',') ?? [];
    if (names.length === 0 || names.length > LIMITS.batchChannels) {
      return context.json({ error: errors.malformed }, errors.malformed.statusCode);
    }
    const results = names.map((channel) => ({
      channel,
      presence: [...channels.get(channel).members.values()],
    }));
    return context.json({ successCount: results.length, failureCount: 0, results });
  });

  return app.post('/channels/:channel/messages', async (context) => {
    const refuse = (error: AblyError) => context.json({ error }, error.statusCode);
    const { data: messages } = publishSchema.safeParse(await readJson(context));
    if (!messages) {
      return refuse(errors.malformed);
    }

    const channel = context.req.param('channel');
    const messageId = randomUUID();
    const error = channels.get(channel).publish(messages, { id: messageId });
    return error ? refuse(error) : context.json({ channel, messageId }, 201);
  });
}
