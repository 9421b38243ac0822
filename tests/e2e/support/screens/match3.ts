import { playByBot } from '../../../../lib/games/match3/rules/bot';
import { boardAtRest } from '../../../../scripts/match3/board-page';
import { callApi, link } from '../account';
import { ADMIN_PASSWORD, button, expect, open } from '../fixtures';
import { expectUsable, SMALL_SCREENS } from '../layout';
import { winnableAttemptAfter } from '../match3';

const BOARD = 'fieldset[aria-busy]';
const CELLS = { cells: `:is(${BOARD}, fieldset[aria-label^=Felder]) button` };
const GOAL_CARD = { within: '[data-goal-card]' };
const LONG_NAME = 'Die allergrößte Kristallhöhle der Gegend';

/** The largest board, under the most that a level can ask to have shown. */
const LARGEST = {
  name: { de: LONG_NAME },
  layout: Array(10).fill('..........'),
  gemKinds: 7,
  moveLimit: 100,
  timeLimit: 900,
  objectives: [
    { type: 'moves', subject: null, operator: '>=', target: 1 },
    { type: 'fire', subject: 'combo', operator: '<=', target: 100 },
    { type: 'collect', subject: 'orange', operator: '<', target: 1000 },
    { type: 'score', subject: null, operator: '<=', target: 999_999 },
  ],
  starScores: [40_000, 50_000],
};

const dialog = (page, name) => page.getByRole('dialog', { name });

/** Opens a dialog, checks it, and closes it again. */
async function checkDialog(page, opener, screen) {
  const dialogs = page.getByRole('dialog');
  const before = await dialogs.count();
  await opener.tap();
  await expect(dialogs).toHaveCount(before + 1);
  await expect(dialogs.last().getByText('Wird geladen')).toBeHidden();
  await expectUsable(page, `match3 ${screen}`);
  await page.keyboard.press('Escape');
  await expect(dialogs).toHaveCount(before);
}

/** Without scrolling, which `expectUsable` allows. */
async function expectWholeBoard(page) {
  for (const size of [
    { width: 360, height: 640 },
    { width: 740, height: 360 },
    ...SMALL_SCREENS.toReversed(),
  ]) {
    await page.setViewportSize(size);
    await expect.soft(page.locator(BOARD), JSON.stringify(size)).toBeInViewport({ ratio: 0.999 });
  }
}

async function walkCampaign(page) {
  const { attemptId, botMoves } = await winnableAttemptAfter(page, () => open(page, '/match3'));
  await expect(button(page, 'Los geht’s')).toBeVisible();
  await expectUsable(page, 'match3 goal card', GOAL_CARD);
  await boardAtRest(page);
  await expectUsable(page, 'match3 level', CELLS);
  await checkDialog(page, button(page, 'Pause'), 'pause');

  await callApi(page, `/api/match3/attempts/${attemptId}/moves`, { moves: botMoves });
  await page.reload();
  await expect(dialog(page, 'Geschafft!')).toContainText('Platz');
  await expectUsable(page, 'match3 win');
  await button(page, 'Jemanden herausfordern').tap();
  await expect(button(page, 'Link kopieren')).toBeInViewport({ ratio: 1 });
  await expectUsable(page, 'match3 challenge');
}

async function walkMap(page) {
  const four = (await callApi(page, '/api/match3/campaigns')).slice(0, 4);
  const more = [998, 999].map((id) => ({ ...four[0], id, name: LONG_NAME }));
  await page.route('**/api/match3/campaigns', (route) =>
    route.fulfill({ json: [...four, ...more] }),
  );
  await link(page, 'Zurück').tap();
  const level = page.getByRole('button', { name: /^Level 1:/ });
  await expect(level).toBeVisible();
  await expectUsable(page, 'match3 map');
  const { y, height } = await button(page, 'Bestenliste').boundingBox();
  expect(y + height).toBeLessThan(page.viewportSize().height / 2);
  await checkDialog(page, level, 'level details');
  await checkDialog(page, button(page, 'Bestenliste'), 'leaderboard');
  await checkDialog(page, page.getByRole('button', { name: /^Booster/ }), 'boosters');
  await link(page, 'Übersicht').tap();
  await expect(link(page, 'Das Uhrwerk')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Kampagnen');
  await expectUsable(page, 'match3 overview');
  await link(page, 'Zurück').tap();
}

async function walkDaily(page) {
  await link(page, 'Tagesaufgabe').tap();
  await expect(page.getByText('Zuerst zählt der Sieg')).toBeVisible();
  await expectUsable(page, 'match3 daily');
  await button(page, 'Heutigen Versuch starten').tap();
  await expect(page).toHaveURL(/daily\?challenge=/);
  await button(page, 'Pause').tap();
  await checkDialog(page, button(page, 'Aufgeben'), 'giving up');
  await expect(dialog(page, 'Pause')).toBeVisible();
}

async function walkOwnLevel(page) {
  const [move] = playByBot({ ...LARGEST, timeLimit: null }, 1).moves;
  const sharing = { plan: LARGEST, theme: 'frost', seed: 1, moves: [{ ...move, at: 0 }] };
  const { id } = await callApi(page, '/api/match3/own-levels', sharing);
  await open(page, `/match3/challenges/${id}`);
  await expect(button(page, 'Ohne Wertung wiederholen')).toBeVisible();
  await expectUsable(page, 'match3 own level');
  await button(page, 'Ohne Wertung wiederholen').tap();
  await expect(button(page, 'Los geht’s')).toBeVisible();
  await expectUsable(page, 'match3 fullest goal card', GOAL_CARD);
  await boardAtRest(page);
  await expectWholeBoard(page);
  await expectUsable(page, 'match3 largest board', CELLS);
}

async function walkEditor(page) {
  await open(page, '/match3/create');
  const name = page.getByRole('textbox', { name: 'Name', exact: true });
  await name.fill('Entwurf');
  await button(page, 'Geteilte Level').tap();
  const copy = button(page, `Kopie von ${LONG_NAME} bearbeiten`);
  await expect(copy).toBeVisible();
  await expectUsable(page, 'match3 shared levels');
  await checkDialog(page, copy, 'replacing the draft');
  await expect(name).toHaveValue('Entwurf');
  await copy.tap();
  await button(page, 'Verwerfen').tap();
  await expect(name).toHaveValue(LONG_NAME);
  await expectUsable(page, 'match3 editor', CELLS);

  await page.evaluate(() => scrollTo(0, 0));
  const palette = await page.getByRole('group', { name: 'Pinsel' }).boundingBox();
  expect((await button(page, 'Testen').boundingBox()).y).toBeGreaterThan(
    palette.y + palette.height,
  );
}

async function walkOutage(page) {
  await page.route('**/attempts', (route) => route.abort());
  await page.goto('/match3?campaign=1&level=2');
  await expect(button(page, 'Trainieren')).toBeVisible();
  await expectUsable(page, 'match3 without a connection');
}

async function walkCampaignPages(page) {
  await open(page, '/');
  await callApi(page, '/api/account/sign-in', { name: 'admin', password: ADMIN_PASSWORD });
  await open(page, '/admin/campaigns');
  const first = page.getByRole('link', { name: /^Juwelen-Meister/ }).first();
  await expect(first).toBeVisible();
  await expectUsable(page, 'match3 campaigns');
  await checkDialog(page, button(page, 'Neue Kampagne'), 'new campaign');
  await checkDialog(page, button(page, 'Neuer Zieltyp'), 'new objective type');
  await first.tap();
  const level = page.getByRole('link', { name: /^Der Anfang/ });
  await expect(level).toBeVisible();
  await expectUsable(page, 'match3 campaign');
  await level.tap();
  await expect(button(page, 'Speichern')).toBeVisible();
  await expectUsable(page, 'match3 campaign level', CELLS);
}

export async function walkMatch3(page, newPage) {
  for (const walk of [walkCampaign, walkMap, walkDaily, walkOwnLevel, walkEditor, walkOutage]) {
    await walk(page);
  }
  await page.close();
  await walkCampaignPages(await newPage());
}
