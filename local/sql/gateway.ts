import { Hono } from 'hono';
import * as z from 'zod';
import type { SqlTransport } from '../../db/client';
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

const TRANSACTION_MODES = Object.entries<Record<string, string>>({
  'Neon-Batch-Isolation-Level': {
    ReadUncommitted: 'isolation level read uncommitted',
    ReadCommitted: 'isolation level read committed',
    RepeatableRead: 'isolation level repeatable read',
    Serializable: 'isolation level serializable',
  },
  'Neon-Batch-Read-Only': { true: 'read only', false: 'read write' },
  'Neon-Batch-Deferrable': { true: 'deferrable', false: 'not deferrable' },
});

/** Neon's SQL-over-HTTP protocol, as far as its own driver speaks it, in front of a backend. */
export function createSqlGateway(backend: Backend, connectionString: string): Hono {
  return new Hono().post('/sql', async (context) => {
    const header = (name: string) => context.req.header(name);
    // The driver adds parameters of its own, such as its name.
    if (!isSecret(header('Neon-Connection-String')?.split('?')[0], connectionString)) {
      return context.json({ message: 'password authentication failed', code: '28P01' }, 400);
    }
    if (header('Neon-Raw-Text-Output') !== 'true' || header('Neon-Array-Mode') !== 'true') {
      return context.json({ message: 'only raw text output in array mode is implemented' }, 400);
    }
    const { data: request } = requestSchema.safeParse(await readJson(context));
    if (!request) {
      return context.json({ message: 'could not parse the request' }, 400);
    }
    const { status, body } = await answer(backend, request, header);
    return status === 503 ? context.text(body, status) : context.json(body, status);
  });
}

/** The same answers for a driver in this process, with no HTTP in between. */
export function createSqlTransport(backend: Backend): SqlTransport {
  return (request, timeoutMs) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`no answer in ${timeoutMs} ms`)), timeoutMs);
      answer(backend, JSON.parse(request.body), (name) => request.headers[name]).then(
        ({ status, body }) => {
          clearTimeout(timer);
          resolve({
            ok: status === 200,
            status,
            json: async () => body,
            text: async () => `${body}`,
          });
        },
      );
    });
}

async function answer(
  backend: Backend,
  request: z.infer<typeof requestSchema>,
  header: (name: string) => string | undefined,
) {
  try {
    if ('query' in request) {
      return { status: 200, body: await backend.query(request) } as const;
    }
    const modes = TRANSACTION_MODES.flatMap(([name, mode]) => mode[header(name) ?? ''] ?? []);
    const results = await backend.transaction(request.queries, modes.join(', '));
    return { status: 200, body: { results } } as const;
  } catch (error) {
    const { data: refusal } = postgresErrorSchema.safeParse(error);
    return refusal
      ? ({ status: 400, body: refusal } as const)
      : ({ status: 503, body: String(error) } as const);
  }
}
