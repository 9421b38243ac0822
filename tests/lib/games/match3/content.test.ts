import { expect, test } from 'vitest';
import { range } from '@/lib/engine/math';
import { lessonFor, lessonsOf } from '@/lib/games/match3/client/lessons';
import { CAMPAIGNS } from '@/lib/games/match3/content/campaigns';
import { collect, fire, score } from '@/lib/games/match3/content/design';
import { PRACTICE } from '@/lib/games/match3/content/practice';
import { describe } from '@/lib/games/match3/describe';
import de from '@/lib/games/match3/messages/de.json';
import en from '@/lib/games/match3/messages/en.json';
import { playByBot } from '@/lib/games/match3/rules/bot';
import { findFault } from '@/lib/games/match3/rules/check';
import { playMoves, resultOf, startGame } from '@/lib/games/match3/rules/game';
import {
  OBJECTIVE_TYPES,
  OBSTACLES,
  OPERATORS,
  SPECIALS,
} from '@/lib/games/match3/rules/objectives';
import { levelOf, playPicks } from './boards';

const stages = CAMPAIGNS.flatMap(({ levels }) => levels);
const distinct = (values) => [...new Set(values)].sort();

test('four campaigns have thirty levels each, with names of their own in both languages', () => {
  expect(CAMPAIGNS.map(({ levels }) => levels.length)).toEqual([30, 30, 30, 30]);
  expect(distinct(stages.map(({ name }) => name.de))).toHaveLength(120);
  expect(distinct(stages.map(({ name }) => name.en))).toHaveLength(120);
  expect(
    distinct(
      stages.map(({ level }) => JSON.stringify([level.layout, level.gemKinds, level.objectives])),
    ),
  ).toHaveLength(120);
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

test.each([...OBSTACLES, ...SPECIALS, 'time', 'constraint'])(
  '%s first appears in a level that teaches it',
  (lesson) => {
    const first = stages.find((stage) => lessonsOf(stage).includes(lesson));
    expect(first.role).toBe('teaching');
    expect(lessonFor(first, ['match3.swap'])).toBe(lesson);
  },
);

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

test('version 1 of the rules replays as it always has', () => {
  const layout = ['_..r..o._', '.-..l..|.', '..jJ.Jj..', '.*.._..@.', 'm..2.i..a', '.........'];
  const game = startGame(levelOf({ layout, objectives: [score(9000)] }), 42);
  playPicks(game, range(30));
  expect(game.tally).toMatchInlineSnapshot(`
    {
      "blue": 34,
      "bomb": 1,
      "combo": 0,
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
  [{ ...score(1), description: { de: 'Los!', en: '' } }, 'Score 1 point', 'Los!'],
])('%j is described in both languages', (objective, english, german) => {
  expect([
    describe(objective, en.objective, 'en'),
    describe(objective, de.objective, 'de'),
  ]).toEqual([english, german]);
});
