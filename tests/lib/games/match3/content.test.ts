import { expect, test } from 'vitest';
import { range } from '@/lib/engine/math';
import { lessonsFor, lessonsOf } from '@/lib/games/match3/client/lessons';
import { CAMPAIGNS } from '@/lib/games/match3/content/campaigns';
import { collect, composed, fire, score } from '@/lib/games/match3/content/design';
import { PRACTICE } from '@/lib/games/match3/content/practice';
import { describe } from '@/lib/games/match3/describe';
import de from '@/lib/games/match3/messages/de.json';
import en from '@/lib/games/match3/messages/en.json';
import { adviceFor } from '@/lib/games/match3/rules/advisor';
import { playByBot } from '@/lib/games/match3/rules/bot';
import { findFault } from '@/lib/games/match3/rules/check';
import { playMove, playMoves, resultOf, startGame } from '@/lib/games/match3/rules/game';
import {
  OBJECTIVE_TYPES,
  OBSTACLES,
  OPERATORS,
  SPECIALS,
} from '@/lib/games/match3/rules/objectives';
import { beginner } from '../../../../scripts/match3/tune';
import { levelOf, playPicks } from './boards';

const stages = CAMPAIGNS.flatMap(({ levels }) => levels);
const distinct = (values) => [...new Set(values)].sort();

test('six campaigns have thirty levels each, with names of their own in both languages', () => {
  expect(CAMPAIGNS.map(({ levels }) => levels.length)).toEqual(Array(6).fill(30));
  expect(distinct(stages.map(({ name }) => name.de))).toHaveLength(180);
  expect(distinct(stages.map(({ name }) => name.en))).toHaveLength(180);
  expect(
    distinct(
      stages.map(({ level }) =>
        JSON.stringify([level.layout, level.tracks, level.gemKinds, level.objectives]),
      ),
    ),
  ).toHaveLength(180);
});

test('the levels use every size, number of gems, objective type and operator', () => {
  const levels = stages.map(({ level }) => level);
  const objectives = levels.flatMap((level) => level.objectives);
  expect(distinct(levels.map(({ layout }) => layout.length))).toEqual(
    distinct([5, 6, 7, 8, 9, 10]),
  );
  expect(distinct(levels.map(({ gemKinds }) => gemKinds))).toEqual([4, 5, 6, 7]);
  expect(distinct(objectives.map(({ type }) => type))).toEqual(distinct(OBJECTIVE_TYPES));
  expect(distinct(objectives.map(({ operator }) => operator))).toEqual(distinct(OPERATORS));
});

test.each([...OBSTACLES, ...SPECIALS, 'time', 'constraint', 'belt', 'portal'])(
  '%s first appears in a level that teaches it',
  (lesson) => {
    const first = stages.find((stage) => lessonsOf(stage).includes(lesson));
    expect(first.role).toBe('teaching');
    expect(lessonsFor(first, ['match3.swap'])).toEqual([lesson]);
  },
);

test('a charge is explained before anything else that is new in its level', () => {
  const layout = ['.....', '.d.j.', '.....', '..1..', '.....'];
  const stage = { role: 'normal', level: levelOf({ layout, hasFireflies: true }) };
  expect(lessonsFor(stage, [])).toEqual(['swap', 'dynamite']);
  expect(lessonsFor(stage, ['match3.swap'])).toEqual(['dynamite']);
  expect(lessonsFor(stage, ['match3.swap', 'match3.dynamite'])).toEqual(['firefly']);
});

test('every level is won by the bot, and its moves replay to the same win', () => {
  for (const { name, level } of [...stages, PRACTICE]) {
    const seed = range(30).find((one) => playByBot(level, one).game.ending === 'won');
    const replayed = startGame(level, seed);
    const { game, moves } = playByBot(level, seed);
    expect([name.en, findFault(level), playMoves(replayed, moves), replayed.ending]).toEqual([
      name.en,
      undefined,
      undefined,
      'won',
    ]);
    expect(resultOf(replayed)).toEqual(resultOf(game));
    expect(level.starScores[0]).toBeLessThan(level.starScores[1]);
  }
});

test.each(stages.slice(0, 5))(
  '$name.en opens with a special and a cascade, and a beginner’s win earns three stars',
  ({ level }) => {
    // Seeds that the calibration has not seen.
    const seeds = range(40).map((seed) => 1000 + seed);
    for (const seed of seeds) {
      const bursts = [];
      const game = startGame(level, seed, (step) => step.kind === 'burst' && bursts.push(step));
      playMove(game, adviceFor(game));
      expect([bursts[0].burst.births.length > 0, bursts[1]?.depth]).toEqual([true, 2]);
    }
    const stars = seeds.map((seed) => resultOf(playByBot(level, seed, beginner(seed)).game).stars);
    expect(stars.filter((count) => count === 3).length).toBeGreaterThanOrEqual(34);
  },
);

test('version 1 of the rules replays as it always has', () => {
  const layout = ['_..r..o._', '.-..l..|.', '..jJ.Jj..', '.*.._..@.', 'm..2.i..a', '.........'];
  const game = startGame(levelOf({ layout, objectives: [score(9000)] }), 42);
  playPicks(game, range(30));
  expect(game.tally).toMatchInlineSnapshot(`
    {
      "blue": 34,
      "bomb": 1,
      "cascade": 13,
      "combo": 0,
      "dynamite": 0,
      "firefly": 0,
      "green": 32,
      "iron": 0,
      "jelly": 4,
      "line": 6,
      "lock": 1,
      "matches": 44,
      "moss": 12,
      "moves": 30,
      "nut": 1,
      "orange": 0,
      "prism": 1,
      "purple": 33,
      "red": 51,
      "relic": 0,
      "score": 6790,
      "stone": 2,
      "time": 0,
      "white": 0,
      "yellow": 26,
    }
  `);
});

test.each([
  [score(12_000, '>'), 'Score more than 12,000 points', 'Erziele mehr als 12.000 Punkte'],
  [collect('red', 20, '<='), 'Collect at most 20 red gems', 'Sammle höchstens 20 rote Juwelen'],
  [fire('prism', 1), 'Fire 1 prism', 'Zünde 1 Prisma'],
  [composed({ de: 'Korb', en: '' }, { red: 2 }, 9), 'Korb: 9', 'Korb: 9'],
  [{ ...score(1), description: { de: 'Los!', en: '' } }, 'Score 1 point', 'Los!'],
])('%j is described in both languages', (objective, english, german) => {
  expect([
    describe(objective, en.objective, 'en'),
    describe(objective, de.objective, 'de'),
  ]).toEqual([english, german]);
});
