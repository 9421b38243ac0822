import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { verifyReplay } from '@/lib/catalogue/verifiers';
import { admin, guest, serveSite, skipTime, times } from '../../../support/site';
import { API, read, sql, start } from './calls';

serveSite();

test('a daily is ranked, watched and removed as a run, and the migration makes the same of earlier ones', async () => {
  skipTime(Date.parse('2030-01-09T12:00Z') - Date.now());
  const [ada, bo, cy] = await times(3, () => guest());
  const path = `/challenges/${(await read(ada, '/daily')).id}`;
  const [whole, short] = await Promise.all([ada, bo, cy].map((player) => start(player, path)));
  await whole.handIn();
  await short.handIn(short.botMoves.slice(0, 2));
  await (await start(bo, path)).handIn();

  const { entries } = (await bo.get('/api/dailies/match3/2030-01-09/leaderboard')).body;
  expect(entries.map(({ replayId }) => replayId)).toEqual([whole.attemptId, short.attemptId]);
  const replay = (await bo.get(`/api/replays/${whole.attemptId}`)).body;
  expect(verifyReplay(replay).score).toBe(whole.expected.score);
  expect((await cy.get(`/api/replays/${whole.attemptId}`)).outcome).toBe('403 replay_hidden');
  expect((await read(cy, '/daily')).me).toMatchObject({ isFinished: false });

  const stored = () =>
    Promise.all([
      sql(`select to_jsonb(runs) - 'updated_at' as run from runs order by id`),
      sql('select * from weekly_points order by player_id'),
    ]);
  const played = await stored();
  await sql('delete from runs');
  await sql('delete from weekly_points');
  const migration = readFileSync('db/migrations/0021_match3_dailies.sql', 'utf8');
  for (const statement of migration.split('--> statement-breakpoint').slice(-3)) {
    await sql(statement);
  }
  expect(await stored()).toEqual(played);

  const removal = { game: 'match3', score: whole.attemptId };
  await (await admin()).post(`/api/admin/players/${ada.player.id}/remove-score`, removal);
  expect(await read(ada, '/daily')).toMatchObject({
    entries: [{ attemptId: short.attemptId }],
    me: null,
  });
});

test('a player finds the challenges that they have made or played, and no others', async () => {
  const [ada, bo, cy] = await times(3, () => guest());
  const { id } = (await ada.post(`${API}/challenges`, { campaignId: 1, levelId: 1 })).body;
  await start(bo, `/challenges/${id}`);
  await start(cy, `/challenges/${(await read(cy, '/daily')).id}`);
  const lists = () =>
    Promise.all(
      [ada, bo, cy].map(async (player) => (await read(player, '/challenges')).challenges),
    );
  expect(await lists()).toMatchObject([
    [{ id, isMine: true, players: 1 }],
    [{ id, creator: ada.player.name }],
    [],
  ]);
  await ada.post(`/api/friends/${bo.player.id}/block`);
  expect((await lists())[1]).toEqual([]);
});

test("a daily's try cannot be taken back to an earlier move", async () => {
  const ada = await guest();
  const attempt = await start(ada, `/challenges/${(await read(ada, '/daily')).id}`);
  const [first, second] = attempt.botMoves;
  const other = { from: first.to, to: first.from };
  await attempt.report([first, second]);
  const replies = [
    await attempt.report([first]),
    await attempt.report([other]),
    await attempt.handIn([first]),
    await attempt.handIn(),
  ];
  expect(replies.map(({ outcome }) => outcome)).toEqual([
    '200',
    '409 attempt_moved_on',
    '409 attempt_moved_on',
    '200',
  ]);
});
