import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { apiAreas } from '@/lib/catalogue/api-areas';
import { describeApi } from '@/lib/platform/api/openapi';
import { breaksBetween } from '../support/promises';

const released = JSON.parse(
  readFileSync(new URL('./fixtures/openapi.json', import.meta.url), 'utf8'),
);

test('nothing that the released API offered is gone', () => {
  expect(breaksBetween(released, describeApi(apiAreas))).toEqual([]);
});

test('a removed route or field and a new required field count as breaks, an addition does not', () => {
  const changed = structuredClone(released);
  const body =
    changed.paths['/api/connect-four/join'].post.requestBody.content['application/json'].schema;
  Object.assign(body.properties, { extra: { type: 'string' } });
  expect(breaksBetween(released, changed)).toEqual([]);

  body.required.push('extra');
  delete changed.paths['/api/status'];
  delete changed.components.schemas.Player.properties.name;
  expect(breaksBetween(released, changed)).toEqual(
    expect.arrayContaining([
      'gone: GET /api/status',
      'gone: POST /api/guest answer.player.name',
      'now required: POST /api/connect-four/join body.extra',
    ]),
  );
});
