import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { apiAreas } from '@/lib/catalogue/api-areas';
import { describeApi } from '@/lib/platform/api/openapi';
import { valuesOf } from '../../support/schema-values';
import { admin, guest, serveSite } from '../../support/site';
import { running } from '../games/connect-four/table';
import { save } from './playing';

serveSite();

const RUNS = 20;
const PRIVATE = 'a private word';
const document = describeApi(apiAreas);
const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    path,
    verb: method.toUpperCase(),
    ...operation,
  })),
);
const isForAdmin = ({ path }) => path.startsWith('/api/admin');

/** A guest with something in every game, and the ids of it. */
async function playerWithData(note) {
  const { ada: client, id: gameId } = await running([3]);
  const post = async (path, body) => (await client.post(`/api/${path}`, body)).body;
  await save(client, 'dungeon/a', { note });
  const { attemptId } = await post('match3/campaigns/1/levels/1/attempts');
  const challenge = await post('match3/challenges', { campaignId: 1, levelId: 1 });
  const { game_id } = await post('autobattler/games');
  const { roomId } = await post('dungeon/rooms', { difficulty: 'easy', pvp: false });
  const idsIn = {
    'connect-four': [gameId],
    match3: [attemptId, challenge.id],
    dungeon: [roomId],
    realtime: [gameId, roomId],
  };
  expect(Object.values(idsIn).flat().concat(game_id)).not.toContain(undefined);
  return { client, idsIn, attemptId, game_id };
}

/** Anyone may report a player, which changes nothing of the player's own. */
async function dataOf({ client }) {
  const { exportedAt: _, ...data } = (await client.get('/api/account/export')).body;
  return { ...data, site: { ...data.site, reportsAboutYou: [] } };
}

let cast;
beforeEach(async () => {
  vi.stubEnv('RATE_LIMITS', 'off');
  cast ??= {
    victim: await playerWithData(PRIVATE),
    sender: await playerWithData('own'),
    boss: await admin(),
  };
  cast.before ??= await dataOf(cast.victim);
});

function knownFor(path) {
  const { victim, sender } = cast;
  const [, , area] = path.split('/');
  // An admin may change any player, and so is shown the sender alone.
  const owners = area === 'admin' ? [sender] : [victim, sender];
  const isNumbered = /campaigns|objective-types|admin\/reports/.test(path);
  return {
    id: isNumbered
      ? [1, 2]
      : owners.flatMap(
          ({ idsIn, client }) =>
            (path.includes('/players/') ? undefined : idsIn[area]) ?? client.player.id,
        ),
    attemptId: owners.map(({ attemptId }) => attemptId),
    game_id: owners.map(({ game_id }) => game_id),
    levelId: [1, 2],
    campaignId: [1],
    slot: path.startsWith('/api/saves') ? ['a', 'a.clash'] : [0, 4],
    playerName: ['Ada'],
  };
}

function callerFor(path) {
  if (path.startsWith('/api/admin')) {
    return cast.boss;
  }
  return /sign-|delete/.test(path) ? guest() : cast.sender.client;
}

function requestsFor({ path, parameters = [], requestBody }) {
  const mostlyFitting = valuesOf(document, knownFor(path));
  const fields = (place) =>
    fc.record(
      Object.fromEntries(
        parameters
          .filter((each) => each.in === place)
          .map(({ name, schema }) => [name, mostlyFitting(schema, name)]),
      ),
      {
        requiredKeys: parameters
          .filter((each) => each.in === place && each.required)
          .map(({ name }) => name),
      },
    );
  const schema = requestBody?.content['application/json'].schema;
  return fc.record({
    params: fields('path'),
    query: fields('query'),
    body: schema ? mostlyFitting(schema, '') : fc.constant(undefined),
  });
}

function urlOf(path, params, query) {
  const textOf = (value) =>
    (typeof value === 'string' ? value : JSON.stringify(value)).toWellFormed();
  const search = new URLSearchParams(
    Object.entries(query).map(([name, value]) => [name, textOf(value)]),
  );
  return `${path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(textOf(params[name])))}?${search}`;
}

async function sendBadInput(operation) {
  const { verb, path, requestBody } = operation;
  const requests = requestsFor(operation);
  await fc.assert(
    fc.asyncProperty(requests, async ({ params, query, body }) => {
      const client = await callerFor(path);
      const reply = await client.send(verb, urlOf(path, params, query), JSON.stringify(body));
      expect(reply.status).toBeLessThan(500);
      expect(JSON.stringify(reply.body)).not.toContain(PRIVATE);
    }),
    { numRuns: operation.parameters?.length || requestBody ? RUNS : 1, endOnFailure: true },
  );

  if (requestBody) {
    const client = await callerFor(path);
    const monsters = {
      nested_too_deeply: `${'['.repeat(4000)}${']'.repeat(4000)}`,
      too_large: `"${'x'.repeat(4_500_000)}"`,
    };
    for (const [code, body] of Object.entries(monsters)) {
      const codes = [];
      for (const { params, query } of fc.sample(requests, 4)) {
        codes.push((await client.send(verb, urlOf(path, params, query), body)).body.error?.code);
        if (codes.includes(code)) {
          break;
        }
      }
      expect(codes).toContain(code);
    }
  }
}

const TITLE = '$verb $path answers bad input without a fault';

test.each(operations.filter((operation) => !isForAdmin(operation)))(TITLE, sendBadInput);

test("none of that has touched another player's data", async () => {
  expect(await dataOf(cast.victim)).toEqual(cast.before);
});

// Last, because these may close a game or remove a campaign.
test.each(operations.filter(isForAdmin))(TITLE, sendBadInput);
