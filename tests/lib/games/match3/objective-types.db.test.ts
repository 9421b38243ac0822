import { expect, test } from 'vitest';
import { admin, guest, outcomesOf, serveSite, times } from '../../../support/site';
import { activeCampaign, read, start } from './calls';
import { quickPlan } from './plans';

serveSite();

const TYPES = '/api/admin/match3/objective-types';
const formula = {
  name: { de: 'Ernte', en: 'Harvest' },
  terms: [
    { event: 'matches', weight: 7 },
    { event: 'red', weight: 1 },
  ],
};

test('an admin composes a type, a level is won by it, and keeps it when the type is gone', async () => {
  const [boss, player] = [await admin(), await guest()];
  const twice = { ...formula, terms: [formula.terms[0], formula.terms[0]] };
  expect((await player.post(TYPES, { formula })).status).toBe(403);
  expect((await boss.post(TYPES, { formula: twice })).body.error.message).toContain(
    'formula.terms.1',
  );
  const { id } = (await boss.post(TYPES, { formula })).body;
  expect((await boss.get(TYPES)).body).toEqual([{ id, revision: 1, formula }]);

  const features = {
    tracks: ['>>>>>>>', ...Array(6).fill('.......')],
    fuse: 7,
    hasFireflies: true,
    isGenerous: true,
  };
  const objectives = [{ type: 'composed', subject: null, formula, operator: '>=', target: 7 }];
  const plan = { ...quickPlan('Field'), objectives, ...features };
  const { path, paths, adminPath } = await activeCampaign(boss, [plan]);

  const renamed = (index) => ({ ...formula, name: { de: '', en: `Crop ${index}` } });
  const saves = await times(2, (index) =>
    boss.post(`${TYPES}/${id}`, { revision: 1, formula: renamed(index) }),
  );
  expect(outcomesOf(saves)).toEqual(['200', '409 edited_meanwhile']);
  await boss.post(`${TYPES}/${id}/discard`, { revision: 2 });
  expect((await boss.get(TYPES)).body).toEqual([]);

  expect((await boss.get(`${adminPath}/export`)).body.levels).toEqual([plan]);
  expect((await read(player, path)).levels[0].objectives).toMatchObject([
    { description: 'Harvest: 7', formula },
  ]);
  const attempt = await start(player, paths[0]);
  expect([
    attempt.stage.level,
    attempt.botMoves.length,
    (await attempt.handIn()).body.completed,
  ]).toMatchObject([features, 1, true]);
});
