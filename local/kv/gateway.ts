import { type Context, Hono } from 'hono';
import * as z from 'zod';
import { isSecret, readJson } from '../http';
import { CommandError, KeyValueStore, type Reply } from './store';

const commandSchema = z
  .array(z.union([z.string(), z.number(), z.boolean()]).transform(String))
  .min(1);

/** Upstash's REST protocol: single commands, pipelines and transactions. */
export function createKvGateway(token: string): Hono {
  const store = new KeyValueStore();

  function answer(context: Context, json: unknown): { result: Reply } | { error: string } {
    const { data: command } = commandSchema.safeParse(json);
    if (!command) {
      return { error: 'ERR failed to parse command' };
    }
    try {
      const result = store.run(command);
      // Upstash leaves the status reply OK unencoded.
      const isEncoded = context.req.header('upstash-encoding') === 'base64' && result !== 'OK';
      return {
        result:
          isEncoded && typeof result === 'string' ? Buffer.from(result).toString('base64') : result,
      };
    } catch (error) {
      if (error instanceof CommandError) {
        return { error: error.message };
      }
      throw error;
    }
  }

  return (
    new Hono()
      .use(async (context, next) =>
        isSecret(context.req.header('authorization'), `Bearer ${token}`)
          ? next()
          : context.json({ error: 'Unauthorized' }, 401),
      )
      .post('/', async (context) => {
        const reply = answer(context, await readJson(context));
        return context.json(reply, 'error' in reply ? 400 : 200);
      })
      // Commands run without a pause between them, so a pipeline is as atomic as a transaction.
      .on('POST', ['/pipeline', '/multi-exec'], async (context) => {
        const commands = await readJson(context);
        return Array.isArray(commands)
          ? context.json(commands.map((command) => answer(context, command)))
          : context.json({ error: 'ERR failed to parse pipeline request' }, 400);
      })
  );
}
