import { OpenApiGeneratorV31, type RouteConfig } from '@asteasolutions/zod-to-openapi';
import * as z from 'zod';
import { version } from '@/package.json';
import { gameOfPath } from '../game-names';
import { SESSION_COOKIE } from '../players/session';
import { isAdminRoute } from './admission';
import { type Refusal, refusals } from './refusal';
import type { Route, RouteTable } from './route';

/** Route tables by the heading under which they are documented. */
export type ApiAreas = Readonly<Record<string, RouteTable>>;

type OpenApiDocument = ReturnType<OpenApiGeneratorV31['generateDocument']>;

const DESCRIPTION = `Bodies are JSON, and success is 200. A failure is \
{"error": {"code", "message"}}, with the message in the caller's language. Start with \
POST /api/guest and send its cookie from then on. A POST with an Idempotency-Key header takes \
effect once. Times are milliseconds since 1970.`;

const errorSchema = z
  .object({ error: z.object({ code: z.string(), message: z.string() }) })
  .meta({ id: 'Error' });

const postHeaders = z.object({
  'Idempotency-Key': z.string().max(255).optional().describe('A random value, reused for retries'),
});

export function describeApi(areas: ApiAreas): OpenApiDocument {
  const operations = Object.entries(areas).flatMap(([area, routes]) =>
    Object.entries(routes).map(([name, route]) => describeRoute(area, name, route)),
  );
  const generator = new OpenApiGeneratorV31([
    {
      type: 'component',
      componentType: 'securitySchemes',
      name: 'session',
      component: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE },
    },
    ...operations.map((route) => ({ type: 'route' as const, route })),
  ]);
  return generator.generateDocument({
    openapi: '3.1.0',
    info: { title: 'Spielkiste API', version, description: DESCRIPTION },
    tags: Object.keys(areas).map((name) => ({ name })),
  });
}

function describeRoute(area: string, name: string, route: Route): RouteConfig {
  const answerType =
    route.answer instanceof z.ZodString ? (route.textType ?? 'text/plain') : 'application/json';
  return {
    method: route.method,
    path: route.path,
    operationId: `${area.toLowerCase().replaceAll(' ', '-')}.${name}`,
    tags: [area],
    summary: route.summary,
    description: route.description,
    security: route.open ? [] : [{ session: [] }],
    request: {
      params: route.params,
      query: route.query,
      headers: route.method === 'post' ? postHeaders : undefined,
      body: route.body && {
        required: true,
        content: { 'application/json': { schema: route.body } },
      },
    },
    responses: {
      200: { description: 'Success', content: { [answerType]: { schema: route.answer } } },
      ...describeRefusals([...(route.refusals ?? []), ...kitRefusals(route)]),
    },
  };
}

/** What the kit may answer before or around the route's handler. */
function kitRefusals(route: Route): Refusal[] {
  const isWrite = route.method !== 'get';
  const cases: [applies: unknown, ...Refusal[]][] = [
    [route.params, refusals.not_found],
    [route.body ?? route.query, refusals.invalid_input],
    [route.body, refusals.invalid_json, refusals.nested_too_deeply, refusals.too_large],
    [!route.open, refusals.not_signed_in],
    [isAdminRoute(route), refusals.not_admin],
    [!route.open && !route.despiteBan, refusals.banned],
    [gameOfPath(route.path), refusals.game_closed],
    [isWrite, refusals.foreign_origin],
    [isWrite || route.rateLimit, refusals.too_fast],
    [route.method === 'post', refusals.invalid_idempotency_key, refusals.idempotency_key_reused],
    [isWrite || !route.open, refusals.service_down],
  ];
  return cases.flatMap(([applies, ...given]) => (applies ? given : []));
}

function describeRefusals(all: readonly Refusal[]): RouteConfig['responses'] {
  const responses: RouteConfig['responses'] = {};
  for (const status of new Set(all.map((refusal) => refusal.status))) {
    const codes = new Set(all.filter((each) => each.status === status).map((each) => each.code));
    responses[status] = {
      description: [...codes].join(', '),
      content: { 'application/json': { schema: errorSchema } },
    };
  }
  return responses;
}
