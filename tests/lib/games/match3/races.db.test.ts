import { expect, test } from 'vitest';
import { playByBot } from '@/lib/games/match3/rules/bot';
import { playMoves, startGame } from '@/lib/games/match3/rules/game';
import { MINUTE } from '@/lib/platform/time';
import { gather, pointsOf } from '@/tests/lib/platform/parties/support';
import { account, guest, PASSWORD, serveSite, skipTime, times } from '@/tests/support/site';

serveSite();

/** The first campaign's first level, which the bot all but always wins, and its last. */
async function levelIds(client) {
  const [{ id }] = (await client.get('/api/match3/campaigns')).body;
  const { levels } = (await client.get(`/api/match3/campaigns/${id}`)).body;
  return { first: levels[0].id, last: levels.at(-1).id };
}

/** Opens the member's present board. */
async function board({ read }, member) {
  const path = `/api/match3/challenges/${(await read(member)).round.matchId}`;
  const { attemptId, stage, seed, home } = (await member.post(`${path}/attempts`)).body;
  const { moves } = playByBot(stage.level, seed);
  return {
    path,
    stage,
    seed,
    home,
    attemptId,
    scoreAfter(count) {
      const partial = startGame(stage.level, seed);
      playMoves(partial, moves.slice(0, count));
      return partial.tally.score;
    },
    report: (count) =>
      member.post(`/api/match3/attempts/${attemptId}/moves`, { moves: moves.slice(0, count) }),
    handIn: (count) => member.post(`${path}/progress`, { attemptId, moves: moves.slice(0, count) }),
  };
}

test('all play the same boards in order, with live scores, and no campaign hears of it', async () => {
  const party = await gather(3);
  const { host, members, read } = party;
  await party.start('match3', { boards: 2, level: (await levelIds(host)).first });
  const first = await Promise.all(members.map((member) => board(party, member)));
  expect(new Set(first.map(({ seed }) => seed)).size).toBe(1);

  await first[1].report(1);
  const { standings, boards } = (await read()).round;
  expect(standings[0]).toMatchObject({ seat: 1, place: 1 });
  expect(standings[0].text).toContain(first[1].scoreAfter(1).toLocaleString('en'));
  expect(boards[1].data.cells).not.toEqual(boards[0].data.cells);

  await first[0].handIn();
  const second = await board(party, host);
  expect(second.home.board).toEqual({ number: 2, count: 2 });
  expect(second.seed).not.toBe(first[0].seed);
  expect(JSON.stringify(await read(members[1]))).not.toContain(second.path.split('/').at(-1));
  for (const outsider of [members[1], await guest()]) {
    expect((await outsider.post(`${second.path}/attempts`)).outcome).toBe('409 board_closed');
  }
  expect((await host.post(`${first[0].path}/attempts`)).outcome).toBe('409 board_closed');

  await second.handIn();
  await first[1].handIn(1);
  await (await board(party, members[1])).handIn(0);
  await first[2].handIn(0);
  await (await board(party, members[2])).handIn(0);
  const after = await read();
  expect(after.round.state).toBe('finished');
  expect(pointsOf(after)).toEqual([10, 8, 6]);
  expect((await host.get('/api/match3/stats')).body).toMatchObject({ totalScore: 0 });
  expect((await host.get('/api/resume')).body.map(({ game }) => game)).toEqual(['party']);
});

test('a locked level can be chosen, and two tabs share the one attempt', async () => {
  const party = await gather(2);
  await party.start('match3', { level: (await levelIds(party.host)).last });
  const tabs = await times(3, () => board(party, party.host));

  expect(tabs[0].stage.number).toBe(30);
  expect(new Set(tabs.map(({ attemptId }) => attemptId)).size).toBe(1);
});

test('when time is up the points stand, and a later result changes nothing', async () => {
  const party = await gather(3);
  const { host, members, read } = party;
  await party.start('match3', { level: (await levelIds(host)).first });
  const [slow, late] = [await board(party, host), await board(party, members[1])];
  await slow.report(1);
  skipTime(3 * MINUTE + 5000);

  expect((await late.handIn()).status).toBe(200);
  expect(pointsOf(await read())).toEqual([10, 8, 0]);
});

test('a guest who signs in plays the same attempt on', async () => {
  const { player } = await account('Racing Robin');
  const party = await gather(2);
  await party.start('match3');
  const before = await board(party, party.host);
  await party.host.post('/api/account/sign-in', { name: player.name, password: PASSWORD });

  expect((await board(party, party.host)).attemptId).toBe(before.attemptId);
  await before.handIn();
  expect((await party.read()).round.standings[0]).toMatchObject({
    playerId: player.id,
    isDone: true,
  });
});

test('a race that is ended before the first move gives no points', async () => {
  const party = await gather(2);
  await party.start('match3');
  await board(party, party.host);
  expect(pointsOf((await party.host.post(`${party.path}/end-round`)).body)).toEqual([0, 0]);
});
