import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import {
  BRUSH_NAMES,
  paintCell,
  readSign,
  resize,
  withLayout,
} from '@/lib/games/match3/client/editor/brushes';
import { blankPlan, EditorState } from '@/lib/games/match3/client/editor/editor-state';
import {
  ESTIMATE_GAMES,
  findWinningSeeds,
  runEstimate,
  suggestStars,
} from '@/lib/games/match3/client/editor/estimate';
import { readCampaignFile, readLevelFile } from '@/lib/games/match3/client/editor/files';
import { isOwnCopy, objectiveChoices } from '@/lib/games/match3/client/editor/objectives';
import { CAMPAIGNS } from '@/lib/games/match3/content/campaigns';
import { clear, composed } from '@/lib/games/match3/content/design';
import { findImpossibleObjective, findRulesFault } from '@/lib/games/match3/editor/faults';
import { campaignFileOf, levelFileOf } from '@/lib/games/match3/editor/plans';
import de from '@/lib/games/match3/messages/editor.de.json';
import en from '@/lib/games/match3/messages/editor.en.json';
import { HOLE, LEGEND } from '@/lib/games/match3/rules/board';
import { playByBot } from '@/lib/games/match3/rules/bot';
import { findUnbeaten } from '@/lib/games/match3/rules/unbeaten';
import { readAmount } from '@/lib/platform/typed-amount';
import { deviceOf, ownerOf } from '../../../support/browser';
import { quickPlan, scorePlan } from './plans';

const SIGNS = [HOLE, ...Object.keys(LEGEND)];
const running = () => new AbortController().signal;
const fileOf = (content) => new Blob([JSON.stringify(content)]);
const details = { name: { de: 'Höhle', en: '' }, description: { de: '', en: '' }, theme: 'reef' };

afterEach(() => vi.restoreAllMocks());

test('both languages have the same texts with the same placeholders', () => {
  const outline = (texts) =>
    typeof texts === 'string'
      ? [...new Set(texts.match(/\{\w+(?=[,}])/g))].sort()
      : Object.entries(texts).map(([key, value]) => [key, outline(value)]);
  expect(outline(de)).toEqual(outline(en));
});

const scope = deviceOf().scope('site');

describe('painting', () => {
  test('two strokes reach every sign, and none makes an unknown one', () => {
    const paint = (sign, brush) => paintCell([sign], { x: 0, y: 0 }, brush, false)[0];
    const painted = (signs) => signs.flatMap((sign) => BRUSH_NAMES.map((one) => paint(sign, one)));
    expect(new Set(painted(painted(['.'])))).toEqual(new Set(SIGNS));
    expect(new Set(painted(SIGNS))).toEqual(new Set(SIGNS));
    expect([
      paint('j', 'lock'),
      paint('l', 'jelly'),
      paint('j', 'iron'),
      paint('L', 'gem'),
    ]).toEqual(['L', 'L', 'i', '.']);
    expect(readSign('b')).toEqual({ brush: 'hardStone', isOnJelly: true });
  });

  test('mirrors, ignores a place off the board, and keeps what fits a new size', () => {
    expect(paintCell(['.....', '.....'], { x: 1, y: 1 }, 'hole', true)).toEqual(['.....', '._._.']);
    expect(paintCell(['.....'], { x: -1, y: 0 }, 'hole', true)).toEqual(['.....']);
    expect(resize(['j1r', 'mmo'], 2, 3)).toEqual(['j1', 'mm', '..']);
  });

  test('"all of an obstacle" follows the board, and a smaller target does not', () => {
    const level = { layout: ['jj111'], objectives: [clear('jelly', 2), clear('stone', 2)] };
    const { objectives } = withLayout(level, ['jjaa1']);
    expect(objectives.map(({ target }) => target)).toEqual([4, 2]);
  });

  test('whatever is painted either has a fault or can be played to its end', () => {
    const sign = fc.oneof({ weight: 2, arbitrary: fc.constant('.') }, fc.constantFrom(...SIGNS));
    const row = fc.string({ unit: sign, minLength: 6, maxLength: 6 });
    const layouts = fc.array(row, { minLength: 5, maxLength: 7 });
    fc.assert(
      fc.property(layouts, (layout) => {
        const plan = { ...blankPlan(), layout };
        expect(findRulesFault(plan) ?? playByBot(plan, 1).game.ending).toBeTruthy();
      }),
    );
  });
});

describe('the workbench', () => {
  const saved = { plan: quickPlan('Saved'), theme: 'reef', revision: 3 };

  test('undoes a gesture as one step, and redoes it', () => {
    const editor = new EditorState(scope, 'undo', saved);
    editor.edit({ moveLimit: 11 }, 'typing');
    editor.edit({ moveLimit: 112 }, 'typing');
    editor.edit({ gemKinds: 6 });
    editor.undo();
    expect(editor.plan).toMatchObject({ moveLimit: 112, gemKinds: 5 });
    editor.undo();
    expect(editor.store.getState()).toMatchObject({ plan: saved.plan, isChanged: false });
    editor.redo();
    expect(editor.plan.moveLimit).toBe(112);
  });

  test('keeps unsaved work with the revision that it began from', () => {
    new EditorState(scope, 'kept', saved).edit({ gemKinds: 7 });
    const newer = { ...saved, revision: 4 };
    const reopened = new EditorState(scope, 'kept', newer);
    expect(reopened.store.getState()).toMatchObject({ plan: { gemKinds: 7 }, revision: 3 });
    reopened.reset();
    expect(new EditorState(scope, 'kept', newer).store.getState()).toMatchObject(newer);
  });

  test('builds on what another tab has made of the draft', () => {
    const [one, other] = [0, 1].map(() => new EditorState(scope, 'tabs', saved));
    one.edit({ gemKinds: 7 });
    other.edit({ moveLimit: 21 });
    one.catchUp();
    for (const { plan } of [one, other, new EditorState(scope, 'tabs', saved)]) {
      expect(plan).toMatchObject({ gemKinds: 7, moveLimit: 21 });
    }
  });

  test("keeps a guest's draft beside that of the account that they sign in to", () => {
    const device = deviceOf();
    const open = () => new EditorState(device.scope('site'), 'own', saved);
    open().edit({ moveLimit: 31 });
    device.setOwner(ownerOf('guest'));
    open().edit({ moveLimit: 32 });
    device.setOwner(ownerOf('ada', {}, ['guest']));

    const seen = [0, 1, 2].map(() => {
      const editor = open();
      const { plan, hasOther } = editor.store.getState();
      editor.switchDraft();
      return [plan.moveLimit, hasOther];
    });
    expect(seen).toEqual([31, 32, 31].map((moveLimit) => [moveLimit, true]));

    const editor = open();
    editor.reset();
    editor.switchDraft();
    expect(editor.store.getState()).toMatchObject({ plan: { moveLimit: 31 }, hasOther: false });
  });

  test('keeps a win on the unchanged level', () => {
    const win = { seed: 7, moves: playByBot(saved.plan, 7).moves };
    new EditorState(scope, 'won', saved).keepWin({ stage: { level: saved.plan }, ...win });
    expect(new EditorState(scope, 'won', saved).store.getState()).toMatchObject({
      win,
      isChanged: false,
    });
  });

  test.each([
    [' 25 ', 25],
    ['２５', 25],
    ['2.500', 2500],
    ['1,000,000', 1_000_000],
    ['12\u202f000', 12_000],
    ...['2.5', '2,50', '1.000,000', '-5', '1e3', ''].map((typed) => [typed, undefined]),
  ])('reads the amount "%s" as %s', (typed, amount) => {
    expect(readAmount(typed)).toBe(amount);
  });

  test('sets a damaged copy aside', () => {
    vi.spyOn(Date, 'now').mockReturnValue(5);
    scope.set('broken', { format: 1 });
    expect(new EditorState(scope, 'broken', saved).store.getState()).toMatchObject({
      trouble: 'damaged',
    });
    expect(scope.get('damaged/5/broken')).toEqual({ format: 1 });
  });
});

describe('files', () => {
  test.each(CAMPAIGNS)('$name.en comes back from its file unchanged', async (campaign) => {
    const plans = campaign.levels.map(({ level, ...rest }) => ({ ...rest, ...level }));
    const file = campaignFileOf(campaign, plans);
    expect(await readCampaignFile(fileOf(file), 'en', en.faults)).toEqual({ data: file });
  });

  test('a BOM, CRLF, loose accents, spaces and what can be left out change nothing', async () => {
    const clean = levelFileOf({ ...quickPlan(''), name: { de: 'Höhle 2', en: '' } });
    const { role, timeLimit, ...rest } = clean;
    const typed = {
      ...rest,
      name: { de: ' Ho\u0308hle\t\u0000 2 ' },
      layout: clean.layout.map((row) => ` ${row} `),
      objectives: [{ type: 'moves', operator: '>=', target: 1 }],
    };
    const text = `\ufeff${JSON.stringify(typed, null, 2).replaceAll('\n', '\r\n')}`;
    expect(await readLevelFile(new Blob([text]), 'en', en.faults)).toEqual({ data: clean });
  });

  const rows = (...first) => [...first, ...Array(5).fill('.....')];
  const goal = (fields) => ({ objectives: [{ operator: '>=', target: 5, ...fields }] });
  const besideGoal = (other) => ({
    objectives: [{ type: 'score', operator: '>=', target: 500 }, other],
  });
  test.each([
    [{ gemKinds: '5' }, 'gemKinds', /must be a number/],
    [{ movelimit: 5 }, 'movelimit', /no field "movelimit"/],
    [{ moveLimit: null }, 'moveLimit', /needs a limit/],
    [{ name: { en: '\u200b ' } }, 'name', /name is needed/],
    [{ name: { de: 'H\ufffdhle' } }, 'name.de', /UTF-8/],
    [{ layout: rows('.....', '......') }, 'layout.1', /same length/],
    [{ layout: rows('.....', '.....', '..x..') }, 'layout.2', /only these signs/],
    [{ layout: Array(5).fill('_____') }, 'layout', /no room/],
    [{ layout: [...rows(), '..r..'] }, 'layout', /relic/],
    [goal({ type: 'collect', subject: 'pink' }), 'objectives.0.subject', /"red"/],
    [goal({ type: 'clear', subject: 'jelly' }), 'objectives.0', /more obstacles/],
    [goal({ type: 'win' }), 'objectives.0.type', /must be "score", "matches"/],
    [{ objectives: Array(2).fill(quickPlan('').objectives[0]) }, 'objectives.1', /same thing/],
    [{ starScores: [2, 1] }, 'starScores', /Three stars/],
  ])('%j names the field %s', async (change, field, problem) => {
    const file = campaignFileOf(details, [quickPlan('One')]);
    file.levels.push({ ...quickPlan('Two'), ...change });
    expect((await readCampaignFile(fileOf(file), 'en', en.faults)).problem.values).toEqual({
      field: `levels.1.${field}`,
      problem: expect.stringMatching(problem),
    });
  });

  test.each([
    [goal({ type: 'moves', target: 11 }), 0],
    [{ timeLimit: 30, ...goal({ type: 'time', operator: '>', target: 30 }) }, 0],
    [besideGoal({ type: 'matches', operator: '<', target: 0 }), 1],
    [besideGoal({ type: 'moves', operator: '<', target: 0 }), 1],
    [besideGoal({ type: 'moves', operator: '<=', target: 0 }), 1],
    [besideGoal({ type: 'score', operator: '<', target: 500 }), 0],
  ])('%j opens, and the editor names objective %i as impossible', async (change, index) => {
    const file = campaignFileOf(details, [quickPlan('One')]);
    file.levels.push({ ...quickPlan('Two'), ...change });
    const { levels } = (await readCampaignFile(fileOf(file), 'en', en.faults)).data;
    expect(levels.map((plan) => findImpossibleObjective(plan)?.field)).toEqual([
      undefined,
      `objectives.${index}`,
    ]);
  });

  test('what is no such file at all is told apart', async () => {
    const problemOf = async (blob) => (await readCampaignFile(blob, 'de', de.faults)).problem;
    expect(await problemOf(new Blob(['{"format":']))).toMatchObject({ kind: 'unreadable' });
    expect(await problemOf(new Blob(['\ufeff{\r\n  "levels": [1,],\r\n}']))).toEqual({
      kind: 'unreadable',
      values: { line: 2, column: 16 },
    });
    expect(await problemOf(new Blob(['['.repeat(500_000)]))).toMatchObject({ kind: 'unreadable' });
    expect(await problemOf(new Blob([' '.repeat(600_000)]))).toMatchObject({ kind: 'tooLarge' });
    expect((await problemOf(fileOf(levelFileOf(quickPlan('A'))))).values.field).toBe('format');
    const later = { ...campaignFileOf(details, []), version: 2 };
    expect((await problemOf(fileOf(later))).values.field).toBe('version');
  });

  test('any value in any field gives a level or a problem', async () => {
    const file = levelFileOf(quickPlan('A'));
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...Object.keys(file)),
        fc.jsonValue(),
        async (key, value) => {
          const { data, problem } = await readLevelFile(
            fileOf({ ...file, [key]: value }),
            'en',
            en.faults,
          );
          expect(data ? playByBot(data, 0).game.ending : problem.values.field).toBeTruthy();
        },
      ),
    );
  });
});

describe('the bot', () => {
  test('estimates from whole games, and suggests stars within its scores', async () => {
    const level = scorePlan('Even', 900);
    const reports = [];
    await runEstimate(level, (estimate) => reports.push(estimate), running());
    const games = reports.map((_, seed) => playByBot(level, seed).game);
    const scores = games.filter(({ ending }) => ending === 'won').map(({ tally }) => tally.score);
    expect(reports.at(-1)).toEqual({ played: ESTIMATE_GAMES, winningScores: scores });
    expect(scores.length).toBeGreaterThan(0);
    expect(scores.length).toBeLessThan(ESTIMATE_GAMES);
    const winningScores = Array.from({ length: 100 }, (_, index) => 10_040 - 100 * index);
    expect(suggestStars({ winningScores })).toEqual([3600, 7600]);
  });

  test('hands the thread back in the middle of a game, and stops when told', async () => {
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (now += 4));
    const [life, report] = [new AbortController(), vi.fn()];
    const run = runEstimate({ ...scorePlan('Long'), moveLimit: 500 }, report, life.signal);
    setTimeout(() => life.abort());
    await run;
    expect(report).not.toHaveBeenCalled();
  });

  test("a rare win needs the editor's seed, and a false seed proves nothing", async () => {
    const ownBest = Math.max(
      ...Array.from({ length: 20 }, (_, seed) => playByBot(scorePlan(''), seed).game.tally.score),
    );
    const levels = [scorePlan('Rare', ownBest + 1), scorePlan('Never'), quickPlan('Easy')];
    const seeds = await findWinningSeeds(levels, () => undefined, running());
    expect(seeds).toEqual([expect.any(Number), null, 0]);
    expect(findUnbeaten(levels, seeds)).toEqual([false, true, false]);
    expect(findUnbeaten(levels, [0, 7])).toEqual([true, true, false]);
  });

  test("the server's check has a budget, which proven levels do not lose to hopeless ones", () => {
    const hopeless = { ...scorePlan('Never'), layout: Array(5).fill('.....'), moveLimit: 500 };
    const levels = [hopeless, quickPlan('Proven'), quickPlan('Unreached')];
    expect(findUnbeaten(levels, [null, 0])).toEqual([true, false, true]);
  });
});

test("a level's copy of an objective type is told from the type once that has changed", () => {
  const [before, after] = [2, 5].map((iron) => composed({ de: '', en: 'Scrap' }, { iron }, 40));
  const level = { ...quickPlan('Yard'), objectives: [before] };
  const copiesAmong = (formulas) =>
    objectiveChoices(level, formulas)
      .filter(({ type }) => type === 'composed')
      .map((choice) => isOwnCopy(choice, formulas));
  expect(copiesAmong([before.formula])).toEqual([false]);
  expect(copiesAmong([after.formula])).toEqual([true, false]);
  expect(copiesAmong([])).toEqual([true]);
});
