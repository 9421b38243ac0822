import { Hono } from 'hono';
import * as z from 'zod';
import { isSecret, readJson } from '../http';
import type { Backend } from './backend';

const querySchema = z.object({ query: z.string(), params: z.array(z.string().nullable()) });
const requestSchema = z.union([querySchema, z.object({ queries: z.array(querySchema) })]);

/** An error from Postgres itself, as opposed to a failure to reach it. */
const postgresErrorSchema = z.object({
  message: z.string(),
  severity: z.string(),
  code: z.string(),
  detail: z.string().optional(),
  constraint: z.string().optional(),
});

const TRANSACTION_MODES: Record<string, Record<string, string>> = {
  'neon-batch-isolation-level': {
    ReadUncommitted: 'isolation level read uncommitted',
    ReadCommitted: 'isolation level read committed',
    RepeatableRead: 'isolation level repeatable read',
    Serializable: 'isolation level serializable',
  },
  'neon-batch-read-only': { true: 'read only', false: 'read write' },
  'neon-batch-deferrable': { true: 'deferrable', false: 'not deferrable' },
};

/** Neon's SQL-over-HTTP protocol, as far as its own driver speaks it, in front of a backend. */
export function createSqlGateway(backend: Backend, connectionString: string): Hono {
  return new Hono().post('/sql', async (context) => {
    const headers = context.req.header();
    // The driver adds parameters of its own, such as its name.
    if (!isSecret(headers['neon-connection-string']?.split('?')[0], connectionString)) {
      return context.json({ message: 'password authentication failed', code: '28P01' }, 400);
    }
    if (headers['neon-raw-text-output'] !== 'true' || headers['neon-array-mode'] !== 'true') {
      return context.json({ message: 'only raw text output in array mode is implemented' }, 400);
    }
    const { data: request } = requestSchema.safeParse(await readJson(context));
    if (!request) {
      return context.json({ message: 'could not parse the request' }, 400);
    }

    try {
      if ('query' in request) {
        return context.json(await backend.query(request));
      }
      const modes = Object.entries(TRANSACTION_MODES).flatMap(
        ([name, mode]) => mode[headers[name] ?? ''] ?? [],
      );
      return context.json({
        results: await backend.transaction(request.queries, modes.join(', ')),
      });
    } catch (error) {
      const { data: refusal } = postgresErrorSchema.safeParse(error);
      return refusal ? context.json(refusal, 400) : context.text(String(error), 503);
    }
  });
}
