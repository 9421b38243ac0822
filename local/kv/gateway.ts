import { Hono } from 'hono';
import * as z from 'zod';
import type { KvTransport } from '../../lib/platform/kv';
import { isSecret, readJson } from '../http';
import { CommandError, KeyValueStore, type Reply } from './store';

const commandSchema = z
  .array(z.union([z.string(), z.number(), z.boolean()]).transform(String))
  .min(1);

/** Upstash's REST protocol: single commands and pipelines. */
export function createKvGateway(token: string, store = new KeyValueStore()): Hono {
  return new Hono()
    .use(async (context, next) =>
      isSecret(context.req.header('authorization'), `Bearer ${token}`)
        ? next()
        : context.json({ error: 'Unauthorized' }, 401),
    )
    .post('/:path{pipeline}?', async (context) => {
      const isEncoded = context.req.header('upstash-encoding') === 'base64';
      const isPipeline = context.req.param('path') !== undefined;
      const reply = answer(store, await readJson(context), isPipeline, isEncoded);
      return context.json(reply, 'error' in reply ? 400 : 200);
    });
}

/** The same answers for a client in this process, with no HTTP in between. */
export function createKvTransport(store: KeyValueStore): KvTransport {
  return async ({ path, body }) => answer(store, body, path?.[0] === 'pipeline', false);
}

function answer(store: KeyValueStore, json: unknown, isPipeline: boolean, isEncoded: boolean) {
  if (!isPipeline) {
    return run(store, json, isEncoded);
  }
  return Array.isArray(json)
    ? json.map((command) => run(store, command, isEncoded))
    : { error: 'ERR failed to parse pipeline request' };
}

function run(
  store: KeyValueStore,
  json: unknown,
  isEncoded: boolean,
): { result: Reply } | { error: string } {
  const { data: command } = commandSchema.safeParse(json);
  if (!command) {
    return { error: 'ERR failed to parse command' };
  }
  try {
    const result = store.run(command);
    // Upstash leaves the status reply OK unencoded.
    const isText = typeof result === 'string' && result !== 'OK';
    return { result: isEncoded && isText ? Buffer.from(result).toString('base64') : result };
  } catch (error) {
    if (error instanceof CommandError) {
      return { error: error.message };
    }
    throw error;
  }
}
