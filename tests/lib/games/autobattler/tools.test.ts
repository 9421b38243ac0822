import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ENTRIES, search } from '@/lib/games/autobattler/client/almanac';
import { lifeLine, spreadMarks, stageStarts } from '@/lib/games/autobattler/client/life-lines';
import {
  hasComponentsOf,
  isSuggestedFor,
  suggestedItems,
} from '@/lib/games/autobattler/client/suggestions';
import { isComponent } from '@/lib/games/autobattler/content/items';
import { UNIT_IDS } from '@/lib/games/autobattler/content/units';
import { NO_PLAN, planSave, withChoice } from '@/lib/games/autobattler/plan-save';
import { teamOf } from '@/lib/games/autobattler/planned-team';

describe('the plan', () => {
  const merge = (one, other) => planSave.merge(undefined, one, other);
  const plans = fc
    .array(fc.tuple(fc.subarray(UNIT_IDS.slice(0, 4)), fc.boolean(), fc.nat(3)))
    .map((choices) => choices.reduce((plan, choice) => withChoice(plan, ...choice), NO_PLAN));

  test('merges to the same text in any order, and however often', () => {
    const holds = fc.property(plans, plans, plans, (a, b, c) => {
      expect(JSON.stringify(merge(merge(a, b), c))).toBe(
        JSON.stringify(merge(merge(c, b), merge(a, b))),
      );
    });
    fc.assert(holds, { seed: 1 });
  });

  test('keeps what two devices add and take out, even if one clock is behind', () => {
    const base = withChoice(NO_PLAN, ['pip', 'fips'], true, 1000);
    const phone = withChoice(base, ['pip'], false, 5);
    const desktop = withChoice(base, ['tauro'], true, 2000);
    expect(teamOf(merge(phone, desktop))).toEqual(['fips', 'tauro']);
  });

  test('opens with a retired unit, and not when damaged', () => {
    const choice = { isPlanned: true, at: 1 };
    expect(teamOf(planSave.parse({ choices: { gone: choice, pip: choice } }, 1))).toEqual(['pip']);
    expect(planSave.parse({ choices: { pip: true } }, 1)).toBeUndefined();
  });
});

test('every unit has three different forged items suggested, and a monster none', () => {
  for (const kind of UNIT_IDS) {
    expect(new Set(suggestedItems(kind).filter((item) => !isComponent(item))).size).toBe(3);
  }
  expect(suggestedItems('slime')).toEqual([]);
});

test.each([
  [[], 'wand', true],
  [[], 'mail', false],
  [['wand'], 'wand', true],
  [['mail'], 'wand', false],
  [['claws', 'claws', 'claws'], 'archstaff', false],
])('for a mage with %j, that %s is suggested is %s', (items, item, expected) => {
  expect(isSuggestedFor({ kind: 'vulkara', items }, item)).toBe(expected);
});

test('a recipe with the same component twice needs two', () => {
  expect(hasComponentsOf('archstaff', ['wand', 'bow'])).toBe(false);
  expect(hasComponentsOf('archstaff', ['wand', 'bow', 'wand'])).toBe(true);
});

test.each([
  ['items', ' FLUCHPUPPE ', 'de', ['hexdoll']],
  ['items', 'reisser', 'de', ['ripper']],
  ['items', 'bidenhander', 'de', ['greatsword']],
  ['items', "hawk's", 'en', ['hawkeye']],
  ['units', 'mage ember flames', 'en', ['vulkara']],
  ['augments', '(.*', 'en', []],
])('searching the %s for %j', (chapter, query, language, ids) => {
  expect(search(ENTRIES[chapter], query, language).map(({ id }) => id)).toEqual(ids);
});

test('a line of life leaves out the rounds that were not noted', () => {
  expect(lifeLine([38], 40)).toEqual([
    { round: 0, hp: 40 },
    { round: 1, hp: 38 },
  ]);
  expect(lifeLine([null, null, 70], 100)).toEqual([{ round: 3, hp: 70 }]);
  expect(lifeLine([], 100)).toEqual([]);
  expect(stageStarts(18)).toEqual([4, 11, 18]);
});

test('the placements at the ends of the lines keep apart, and within the chart', () => {
  const at = (x, y) => ({ x, y });
  const marks = [at(200, 160), at(200, 160), at(208, 160), at(300, 10), at(300, 12)];
  expect(spreadMarks(marks, 12, 85).map(({ y }) => y)).toEqual([160, 148, 139, 10, 22]);
});
