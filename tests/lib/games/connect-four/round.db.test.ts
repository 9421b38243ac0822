import { describe, expect, test } from 'vitest';
import { FIRST_MOVE_TIME } from '@/lib/games/connect-four/rules/clocks';
import { PAIRING_PAUSE } from '@/lib/games/connect-four/rules/round/games';
import { COUNTDOWN } from '@/lib/platform/parties/terms';
import { SECOND } from '@/lib/platform/time';
import { serveSite, skipTime } from '../../../support/site';
import { gather, overhear, pointsOf } from '../../platform/parties/support';
import { sql } from '../../platform/playing';
import { FIRST_WINS } from './boards';
import { tableFor } from './table';

const site = serveSite();

async function roundOf(count, options = undefined) {
  const party = await gather(count);
  const { id } = await party.start('connect-four', options);
  const matchOf = async (member) => (await party.read(member)).round.matchId;

  /** The running games of these members, each with its two players in the order of their tags. */
  async function boards(members = party.members) {
    const found = new Map();
    for (const member of members) {
      const matchId = await matchOf(member);
      if (matchId) {
        const board = found.get(matchId) ?? { ...tableFor(matchId), players: [] };
        board.players[(await board.read(member)).you - 1] = member;
        found.set(matchId, board);
      }
    }
    return [...found.values()];
  }

  const countGames = async () =>
    (await sql(`select id from connect_four.games where round_id = '${id}'`)).length;

  /** Whoever joined the party first wins each game, until the round is over. */
  async function playOut(members = party.members) {
    while ((await party.read(members[0])).round.state === 'running') {
      for (const { players, act } of await boards(members)) {
        await act(
          members.findLast((member) => players.includes(member)),
          'resign',
        );
      }
      await skipTime(PAIRING_PAUSE);
    }
    return party.read(members[0]);
  }

  return { ...party, matchOf, boards, countGames, playOut };
}

test('a round’s game is played through the ordinary routes, unrated and without a way out or on', async () => {
  const round = await roundOf(3, { clock: 'bullet', board: '6x5' });
  const [{ players, read, drop, act }] = await round.boards();
  const free = round.members.find((member) => !players.includes(member));
  const heard = await overhear(site, free, (await round.read()).round.id);
  expect(await read(players[0])).toMatchObject({
    rated: false,
    inRound: true,
    gameCode: null,
    fieldSize: { x: 6, y: 5 },
    timeControl: { initialSeconds: 30 },
  });
  expect((await act(players[1], 'call-off')).outcome).toBe('409 in_round');

  await drop(players[0], FIRST_WINS[0], 0);
  await expect.poll(() => heard.length).toBeGreaterThan(0);
  expect((await round.read(free)).round).toMatchObject({
    matchId: null,
    boards: [{ data: { moves: [FIRST_WINS[0]], marks: null } }],
  });
  for (const [ply, column] of FIRST_WINS.entries()) {
    await drop(players[ply % 2], column, ply);
  }
  expect((await read(players[0])).ended).toMatchObject({ method: 'Win', replayGameCode: null });
});

test.each([
  [4, 6, [10, 8, 6, 5]],
  [7, 15, [10]],
])(
  '%i players play %i games, and the one who won all gets the most',
  async (count, games, best) => {
    const round = await roundOf(count);
    const finished = await round.playOut();
    expect(await round.countGames()).toBe(games);
    expect(pointsOf(finished).slice(0, best.length)).toEqual(best);
  },
);

test('the next pairing starts after the pause, and once although all ask at once', async () => {
  const round = await roundOf(6);
  for (const { players, act } of await round.boards()) {
    await act(players[0], 'resign');
  }
  expect(await round.matchOf(round.host)).toBeNull();
  await skipTime(PAIRING_PAUSE);
  const ids = await Promise.all(round.members.map(round.matchOf));
  expect(ids.map((id) => ids.filter((other) => id && other === id).length)).toEqual([
    2, 2, 2, 2, 2, 2,
  ]);
  expect(await round.countGames()).toBe(6);
});

describe('nobody waits', () => {
  test('for a first disc beyond its time, which counts from the end of the 3-2-1', async () => {
    const round = await roundOf(2);
    const [{ players, read }] = await round.boards();
    await skipTime(FIRST_MOVE_TIME);
    expect((await round.read()).round.state).toBe('running');
    await skipTime(COUNTDOWN);
    const finished = await round.read();
    expect(pointsOf(finished)).toEqual(round.members.map((each) => (each === players[1] ? 10 : 0)));
    expect((await read(players[1])).ended).toMatchObject({
      method: 'Timeout',
      replayGameCode: null,
    });
  });

  test('for one who has left, in this pairing or a later one', async () => {
    const round = await roundOf(4);
    const [staying, leaver] = [round.members.slice(0, 3), round.members[3]];
    const board = tableFor(await round.matchOf(leaver));
    await leaver.post(`${round.path}/leave`);
    expect(pointsOf(await round.playOut(staying))).toEqual([10, 8, 6]);
    expect((await board.read(leaver)).ended.method).toBe('PlayerDisconnected');
    expect(await round.countGames()).toBe(4);
  });

  test('for the clock of one who has fallen silent, while requests to the game count as presence', async () => {
    const round = await roundOf(2, { clock: 'blitz' });
    const [{ players, read, drop }] = await round.boards();
    await drop(players[0], 0, 0);
    await drop(players[1], 0, 1);
    for (const _ of [1, 2, 3, 4]) {
      await skipTime(20 * SECOND);
      await read(players[0]);
      expect((await round.read(players[1])).round.state).toBe('running');
    }
    await drop(players[0], 1, 2);
    for (const seconds of [46, 16]) {
      await skipTime(seconds * SECOND);
      await round.read(players[0]);
    }
    expect((await read(players[0])).ended).toMatchObject({
      method: 'PlayerDisconnected',
      player: { playerTag: 1 },
    });
  });
});

test('when the host ends the round, an unfinished game has no loser and ranks above a lost one', async () => {
  const round = await roundOf(4);
  const [decided, unfinished] = await round.boards();
  await decided.act(decided.players[1], 'resign');
  const { body } = await round.host.post(`${round.path}/end-round`);
  const earned = [...decided.players, ...unfinished.players].map(
    ({ player }) => body.members.find(({ id }) => id === player.id).points,
  );
  expect(earned).toEqual([10, 5, 8, 8]);
  expect((await unfinished.read(round.host)).ended).toMatchObject({ player: null });
  await skipTime(PAIRING_PAUSE);
  await round.read();
  expect(await round.countGames()).toBe(2);
});

describe('in mid-round', () => {
  const credentials = (name) => ({ name, password: 'long enough' });

  test('a deleted player forfeits, and the others play on', async () => {
    const round = await roundOf(4);
    await round.members[3].post('/api/account/delete');
    expect(pointsOf(await round.playOut(round.members.slice(0, 3)))).toEqual([10, 8, 6]);
  });

  test.each([
    ['opponents', 3],
    ['at two boards', 2],
  ])('two members who are %s merge into one with one seat', async (name, index) => {
    const round = await roundOf(4);
    const [owner, merged] = [round.host, round.members[index]];
    const [own, other] = [await round.matchOf(owner), await round.matchOf(merged)];
    expect(own === other).toBe(name === 'opponents');
    await owner.post('/api/account/sign-up', credentials(name));
    expect((await merged.post('/api/account/sign-in', credentials(name))).outcome).toBe('200');

    const { id } = owner.player;
    const seats = await sql(
      `select id from connect_four.games where '${id}' in (first_player_id, second_player_id)`,
    );
    expect(seats).toEqual([{ id: own }]);
    const finished = await round.playOut(round.members.filter((member) => member !== merged));
    expect(pointsOf(finished)).toEqual([10, 8, 6]);
  });

  test('a guest who signs in to an account from outside keeps their board', async () => {
    const outsider = (await gather(1)).host;
    await outsider.post('/api/account/sign-up', credentials('Outsider'));
    const round = await roundOf(3);
    const before = await round.matchOf(round.members[1]);
    await round.members[1].post('/api/account/sign-in', credentials('Outsider'));
    expect([before === null, await round.matchOf(round.members[1])]).toEqual([false, before]);
    const { players, you } = await tableFor(before).read(round.members[1]);
    expect(players[you - 1].name).toBe('Outsider');
    expect(pointsOf(await round.playOut())).toEqual([10, 8, 6]);
  });
});
