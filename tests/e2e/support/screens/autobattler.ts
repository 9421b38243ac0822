import { callApi } from '../account';
import { callGame, holdFights, region, reloadWith, spot } from '../autobattler';
import { button, expect, open } from '../fixtures';
import { expectUsable, SMALL_SCREENS } from '../layout';

const HEXES = {
  cells: '[data-spot], [aria-label=Monster] button, [aria-label^="Brett von"] > button',
};
const RESULT = 'Ergebnis des letzten Kampfs';
const card = (name) => ({ within: `[aria-label="${name}"]` });

async function expectUnscrolled(page, offer) {
  for (const size of SMALL_SCREENS.toReversed()) {
    await page.setViewportSize(size);
    const hidden = () => offer.evaluate((box) => box.scrollHeight - box.clientHeight);
    await expect.configure({ soft: true }).poll(hidden, { timeout: 8000 }).toBeLessThanOrEqual(1);
  }
}

function isPaintedOverMonsters(hint) {
  // The first wave stands below it, and the hit test would miss what lets presses through.
  hint.style.cssText = 'height: 80%; pointer-events: auto';
  const monster = document.querySelector('[aria-label=Monster] button');
  const { x, y, width, height } = monster.getBoundingClientRect();
  const stack = document.elementsFromPoint(x + width / 2, y + height / 2);
  hint.style.cssText = '';
  return stack.includes(hint) && stack.indexOf(hint) < stack.indexOf(monster);
}

async function walkLesson(page) {
  await button(page, 'Neues Spiel').tap();
  await expect(region(page, 'Erste Schritte')).toBeVisible();
  await expectUsable(page, 'autobattler lesson', HEXES);
  await callGame(page, '/autoplay', { rounds: 2 });
  await page.reload();
  await expect(button(page, 'OK')).toBeVisible();
  await expectUsable(page, 'autobattler end of the lesson', HEXES);
  await button(page, 'Einführung überspringen').tap();
}

async function walkAlmanac(page) {
  await button(page, 'Almanach').tap();
  const dialog = page.getByRole('dialog');
  const press = (name) => dialog.getByRole('button', { name, exact: true }).first().tap();
  await dialog.getByRole('searchbox').waitFor();
  await expectUsable(page, 'autobattler almanac');
  await press('Vulkara');
  await expectUsable(page, 'autobattler almanac unit');
  await press('Gegenstände');
  await expectUsable(page, 'autobattler almanac items');
  await press('Planer');
  for (const name of ['Zunder', 'Fips', 'Pip']) {
    await press(name);
  }
  await expectUsable(page, 'autobattler planner');
  await page.keyboard.press('Escape');
}

async function walkFirstRound(page) {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, '/autobattler');
  await button(page, 'Neues Spiel').tap();
  await expect(button(page, 'Pause, Verlauf und Hilfe')).toBeVisible();
  await expect(page.getByRole('heading', { name: /^Runde/ })).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Kampf ▶')).toBeInViewport({ ratio: 1 });
  const hint = page.getByRole('status').filter({ hasText: 'Wirb im Shop' });
  await expect.poll(() => hint.evaluate(isPaintedOverMonsters)).toBe(true);
  const plaque = page.getByText('0/1 aufgestellt');
  expect(await plaque.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await page.setViewportSize({ width: 844, height: 340 });
  const reroll = await page.getByRole('button', { name: /^Würfeln/ }).boundingBox();
  const odds = await page.getByRole('list', { name: 'Chancen nach Preis' }).boundingBox();
  expect(odds.y).toBeGreaterThanOrEqual(reroll.y + reroll.height);
  await page.setViewportSize(SMALL_SCREENS[0]);
  await expectUsable(page, 'autobattler first round', HEXES);

  await page
    .getByRole('button', { name: /Gold kaufen/ })
    .first()
    .tap();
  await spot(page, 'Bank 1').tap();
  await expect(region(page, 'Details')).toBeVisible();
  await expectUsable(page, 'autobattler unit', card('Details'));
  await expectUsable(page, 'autobattler hexes beside a unit', {
    ...HEXES,
    within: '[role=toolbar]',
  });
  await button(page, 'Schließen').tap();

  for (const [opener, screen] of [
    ['Autoplay', 'autoplay'],
    ['Pause, Verlauf und Hilfe', 'pause'],
  ]) {
    await button(page, opener).tap();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expectUsable(page, `autobattler ${screen}`);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await expect.poll(async () => (await callGame(page, '')).version).toBe(2);
}

async function walkOffers(page, { augments, units, items }) {
  await callGame(page, '/autoplay', { rounds: 3 });
  const wordiest = augments.toSorted((a, b) => b.text.length - a.text.length).slice(0, 3);
  await reloadWith(page, { augment_offer: wordiest, augments: augments.slice(0, 2) });
  await expect(region(page, 'Wähle ein Augment')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Schon gewählt' }).getByRole('button')).toHaveCount(
    2,
  );
  await expectUnscrolled(page, region(page, 'Wähle ein Augment'));
  await expectUsable(page, 'autobattler augments');

  await callGame(page, '/autoplay', { rounds: 2 });
  await page.reload();
  await button(page, 'Pause, Verlauf und Hilfe').waitFor();
  const release = await holdFights(page);
  await button(page, 'Kampf ▶').tap();
  await expect(page.getByRole('timer')).toBeVisible();
  await expectUsable(page, 'autobattler fight', HEXES);
  await button(page, 'Kampf überspringen').tap();
  await release();
  await expect(region(page, RESULT)).toBeVisible();
  await expectUsable(page, 'autobattler result', card(RESULT));
  await expectUsable(page, 'autobattler prizes beside the result', card('Wähle deinen Gewinn'));

  const prizes = units
    .slice(-9)
    .map(({ id, name, cost }) => ({ kind: id, name, cost, item: items[0].id }));
  await reloadWith(page, { carousel_offer: prizes });
  await expect(region(page, 'Wähle deinen Gewinn')).toBeVisible();
  await expectUsable(page, 'autobattler carousel');
  await expectUnscrolled(page, region(page, 'Wähle deinen Gewinn'));
}

async function walkLateGame(page, { units, items, augments }) {
  const { opponents } = await callGame(page, '/autoplay', { rounds: 6 });
  const board = [0, 1, 2, 3, 4, 5, 6].map((x) => ({
    kind: units[x].id,
    stars: 1,
    items: [],
    x,
    y: 3,
  }));
  const scouted = { board, augments: augments.slice(0, 3).map(({ id }) => id) };
  const plenty = { items: items.slice(0, 9).map(({ id }) => id), augments: augments.slice(0, 3) };
  await reloadWith(page, {
    ...plenty,
    opponents: opponents.map((seat) => ({ ...seat, ...scouted })),
    level: 10,
    gold: 123,
    streak: -12,
  });
  await page.getByRole('button', { name: /dein nächster Gegner/ }).tap();
  await expect(page.getByRole('region', { name: /^Brett von/ })).toBeAttached();
  await expectUsable(page, 'autobattler scouting', HEXES);

  await callGame(page, '/autoplay', {});
  await page.reload();
  await expect(page.getByText('Autoplay hat mitgespielt')).toBeVisible();
  await page.getByRole('button', { expanded: false, name: /^1/ }).tap();
  await expectUsable(page, 'autobattler placement');
  await page.getByRole('link', { name: 'Menü' }).tap();
  await expect(region(page, 'Deine Spiele')).toContainText('mit Autoplay');
  await expectUsable(page, 'autobattler menu');
}

async function walkLadder(page) {
  await page.getByRole('link', { name: 'Liga' }).tap();
  await button(page, 'Allein spielen').waitFor();
  await expectUsable(page, 'autobattler ladder');
  await page.getByRole('link', { name: 'Gegner suchen' }).tap();
  await expect(page.getByRole('timer')).toBeVisible();
  await expectUsable(page, 'autobattler pairing');
}

export async function walkAutobattler(page) {
  await open(page, '/autobattler');
  const data = await callApi(page, '/api/autobattler/data');
  await walkLesson(page);
  await walkAlmanac(page);
  await walkFirstRound(page);
  await walkOffers(page, data);
  await walkLateGame(page, data);
  await walkLadder(page);
}
