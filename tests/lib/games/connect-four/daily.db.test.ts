import { expect, it } from 'vitest';
import { verifyReplay } from '@/lib/catalogue/verifiers';
import { PUZZLES } from '@/lib/games/connect-four/content/puzzles';
import { boardOf, CLASSIC_SIZE, winnerOf } from '@/lib/games/connect-four/rules/board';
import {
  DAILY_START,
  dailyOutcome,
  drawDaily,
  framesOf,
} from '@/lib/games/connect-four/rules/daily';
import { DAY, dayOf, MINUTE } from '@/lib/platform/time';
import { guest, serveSite, skipTime, times } from '@/tests/support/site';

const site = serveSite();
const RUNS = '/api/connect-four/runs';
let days = 0;

function newDay() {
  skipTime(Date.parse('2030-01-07T12:00Z') + DAY * days++ - Date.now());
  return dayOf(Date.now());
}

async function start(client) {
  const { body: run } = await client.post(RUNS, { course: `daily:${dayOf(Date.now())}` });
  const { rows } = await site.backend.query({
    query: 'select setup::text from runs where id = $1',
    params: [run.id],
  });
  const { puzzles } = JSON.parse(Object.values(rows[0])[0]);
  const right = puzzles.flatMap(({ solution }) => solution.filter((_, ply) => ply % 2 === 0));
  const guess = async (turn, column) =>
    (await client.post(`${RUNS}/${run.id}/guesses`, { turn, column })).body;
  const isFree = (column) => run.moves.filter((move) => move === column).length < 6;
  async function solve() {
    for (const [turn, column] of right.entries()) {
      await guess(turn, column);
    }
  }
  return {
    run,
    puzzles,
    right,
    guess,
    solve,
    wrong: [0, 1, 2, 3, 4, 5, 6].find((each) => each !== right[0] && isFree(each)),
  };
}

it('draws three won puzzles of rising grade', () => {
  for (let seed = 0; seed < 50; seed++) {
    const { puzzles } = drawDaily(PUZZLES, seed);
    expect(puzzles.map(({ grade }) => grade)).toEqual(['easy', 'medium', 'hard']);
    for (const { start: moves, solution } of puzzles) {
      expect(winnerOf(boardOf(CLASSIC_SIZE, [...moves, ...solution]))).toBeTruthy();
    }
  }
});

it('never gives a better rank fewer points', () => {
  const outcomes = [0, 1, 2, 9, 30].flatMap((mistakes) =>
    [0, MINUTE, 7 * MINUTE, DAY].map((at) =>
      dailyOutcome(drawDaily(PUZZLES, 1), { ...DAILY_START, solved: 3, mistakes, at }),
    ),
  );
  for (const key of ['merit', 'points']) {
    const values = outcomes.map((outcome) => outcome[key]);
    expect(values).toEqual(values.toSorted((one, other) => other - one));
  }
});

it('shows only the open position, and counts a repeated or stale guess once', async () => {
  newDay();
  const ada = await guest();
  const { run, puzzles, right, guess, wrong } = await start(ada);
  expect(run.moves).toEqual(puzzles[0].start);
  for (const answer of [run, (await ada.get('/api/account/export')).body]) {
    expect(JSON.stringify(answer)).not.toContain('solution');
  }
  await times(3, () => guess(0, wrong));
  await times(3, () => guess(0, right[0]));
  expect(await guess(0, wrong)).toMatchObject({ turn: 1, mistakes: 1, wrongColumns: [] });
  expect((await start(ada)).run).toMatchObject({ id: run.id, turn: 1, mistakes: 1 });
});

it("ranks by mistakes and then by the server's time, and replays to the same result", async () => {
  const day = newDay();
  const clients = await times(4, () => guest());
  const [hasty, quick, slow, quitter] = await Promise.all(clients.map(start));
  await hasty.guess(0, hasty.wrong);
  for (const each of [hasty, quick, slow]) {
    await each.solve();
    skipTime(MINUTE);
  }
  await clients[3].post(`${RUNS}/${quitter.run.id}/give-up`);
  expect((await quitter.guess(0, quitter.right[0])).turn).toBe(0);

  const { entries } = (await clients[3].get(`/api/dailies/connect-four/${day}/leaderboard`)).body;
  expect(entries.map(({ result }) => result)).toEqual([
    '0 mistakes · 1:00',
    '0 mistakes · 2:00',
    '1 mistake · 0:00',
  ]);
  const replay = (await clients[3].get(`/api/replays/${hasty.run.id}`)).body;
  expect(verifyReplay(replay)).toMatchObject({ score: 1, points: 92 });
  expect(() => verifyReplay({ ...replay, log: replay.log.slice(1) })).toThrow('but gives');
  expect(() => verifyReplay({ ...replay, rulesVersion: 0 })).toThrow('rules');
  const verdicts = framesOf(replay.setup, replay.log).map(({ verdict }) => verdict);
  expect([
    verdicts[1],
    verdicts.at(-1),
    verdicts.filter((each) => each === 'solved').length,
  ]).toEqual(['wrong', 'solved', 3]);
  expect((await clients[0].get('/api/saves/connect-four')).body).toEqual(
    (await (await guest()).get('/api/saves/connect-four')).body,
  );
});
