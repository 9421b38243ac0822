import { callApi } from './support/account';
import {
  byMouse,
  byTouch,
  callGame,
  doubleTap,
  holdFights,
  purse,
  region,
  reloadWith,
  round,
  shopCards,
  skipLesson,
  spot,
  startGame,
} from './support/autobattler';
import { button, expect, expectAccessible, open, PHONE, test } from './support/fixtures';

for (const [input, options, takeUp] of [
  ['mouse', {}, byMouse],
  ['touch', PHONE, byTouch],
]) {
  test(`a whole game by ${input}`, async ({ visitor }) => {
    const page = await visitor(options);
    const { press, look, drag } = await takeUp(page);
    const result = region(page, 'Result of the last fight');
    async function fight() {
      await press(button(page, 'Fight ▶'));
      await press(button(page, 'Skip the fight'));
      await press(result.getByRole('button', { name: 'Close' }));
    }

    await open(page, '/autobattler');
    await expect(page.getByText('No games yet')).toBeVisible();
    await expectAccessible(page);
    await press(button(page, 'New game'));
    await expect(round(page)).toHaveText('Round 1-1');
    await expect(button(page, 'New game')).toBeHidden();
    await press(button(page, 'Skip the lesson'));

    await press(shopCards(page).first());
    await press(shopCards(page).first());
    await expect(purse(page)).toHaveAccessibleName(/^0 gold/);
    await drag(spot(page, 'Bench 2'), region(page, 'Shop'));
    await expect(purse(page)).toHaveAccessibleName(/^1 gold/);
    const fighter = spot(page, 'Row 2, hex 4');
    await drag(spot(page, 'Bench 1'), fighter);
    await expect(fighter).toHaveAccessibleName(/1 star$/);

    // This fight is watched to its end.
    const release = await holdFights(page);
    await press(button(page, 'Fight ▶'));
    await press(button(page, '4×'));
    await release();
    await expect(result.getByRole('list', { name: 'Your units' })).toHaveText(/[1-9]\d+$/);
    await expect(round(page)).toHaveText('Round 1-2');
    await expectAccessible(page);
    await press(result.getByRole('button', { name: 'Close' }));
    await press(button(page, 'Fight ▶'));
    await expect(round(page)).toHaveText('Round 1-3');

    const item = region(page, 'Items').getByRole('button').first();
    await look(item);
    await expect(page.getByRole('list', { name: 'Recipes' }).getByRole('listitem')).toHaveCount(8);
    const itemName = await item.getAttribute('aria-label');
    await drag(item, fighter);
    await expect(fighter).toHaveAccessibleName(new RegExp(`1 star, ${itemName}$`));
    await expect
      .poll(async () => (await callGame(page, '')).board)
      .toMatchObject([{ x: 3, y: 1, items: { length: 1 } }]);

    await page.reload();
    await holdFights(page);
    await fight();
    await press(region(page, 'Choose an augment').getByRole('button').first());
    await expect(region(page, 'Augments').getByRole('button')).toHaveCount(1);

    const rival = page.getByRole('button', { name: /^Grimbart,/ });
    const scouted = region(page, 'Grimbart’s board');
    await press(rival);
    await expect(scouted.getByRole('button', { name: /star/ }).first()).toBeVisible();
    await expectAccessible(page);
    await press(rival);
    await expect(scouted).toBeHidden();
    await expect(page.getByRole('button', { name: /^You,/ })).toBeDisabled();
    await fight();
    await expect(round(page)).toHaveText('Round 2-2');

    await press(button(page, 'Autoplay'));
    await expect(page.getByRole('dialog')).toContainText('earns no achievements');
    await press(page.getByRole('radio', { name: 'To the end' }));
    await press(button(page, 'Skip ahead'));
    const heading = page.getByRole('heading', { name: /^[1-8].. place$/ });
    const place = await heading.textContent();
    await press(button(page, 'Watch it again'));
    await press(button(page, 'Skip the fight'));
    await expect(heading).toBeVisible();
    const seats = page.getByRole('list', { name: 'Standings' }).getByRole('button');
    await expect(seats).toHaveCount(8);
    await press(seats.first());
    await expect(page.getByText(/\d stars?.* · /)).toBeVisible();
    await expect(page.getByRole('img', { name: /You: \d+ life after round 2-1/ })).toBeVisible();
    await expectAccessible(page);
    await press(page.getByRole('link', { name: 'Menu' }));
    await expect(region(page, 'Your games').getByRole('link')).toContainText(place);
  });
}

test('a first game reveals its parts in turn, also after a reload, and a second one all at once', async ({
  visitor,
}) => {
  const page = await visitor(PHONE);
  const coach = region(page, 'First steps');
  const standings = page.getByRole('list', { name: 'Standings' });
  const reroll = page.getByRole('button', { name: /^Reroll/ });
  async function fight() {
    await button(page, 'Fight ▶').tap();
    await button(page, 'Skip the fight').tap();
  }
  await open(page, '/autobattler/new');
  await expect(coach).toContainText('hire your first');
  for (const part of [standings, reroll, region(page, 'Items'), button(page, 'Autoplay')]) {
    await expect(part).toBeHidden();
  }
  await expectAccessible(page);
  await shopCards(page).first().tap();
  await expect(coach).toContainText('Press Fight');
  await expect.poll(async () => (await callGame(page, '')).board).toHaveLength(1);

  await page.reload();
  await expect(coach).toContainText('Press Fight');
  await holdFights(page);
  await fight();
  await expect(coach).toContainText('Hire another');
  await expect(region(page, 'Items')).toBeVisible();
  await expect(reroll).toBeHidden();
  await fight();
  await expect(reroll).toBeVisible();
  await expect(standings).toBeHidden();
  await fight();
  await expect(standings).toBeVisible();
  await expect(coach).toBeHidden();

  // As on another device, only the server knows of the first game.
  await page.evaluate(() => localStorage.removeItem('spielkiste.preferences'));
  await open(page, '/autobattler/new');
  await expect(standings).toBeVisible();
});

test('the almanac finds a unit, and the plan marks it in the shop, also on another device', async ({
  visitor,
}) => {
  const page = await visitor();
  await startGame(page);
  const [{ name }] = (await callGame(page, '')).shop;
  await button(page, 'Almanac').click();
  await page.getByRole('searchbox').fill(` ${name.toUpperCase()} `);
  await page
    .getByRole('list', { name: '1 gold' })
    .getByRole('button', { name, exact: true })
    .click();
  await expect(page.getByRole('list', { name: 'Suggested items' }).getByRole('button')).toHaveCount(
    3,
  );
  await expectAccessible(page);
  await button(page, 'Add to the plan').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Planner' }).click();
  await button(page, 'Clear').click();
  await button(page, 'Undo').click();
  await expect(button(page, `Take ${name} out of the plan`)).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(shopCards(page).first()).toHaveAccessibleName(/in your plan$/);
  await page.reload();
  await expect(shopCards(page).first()).toHaveAccessibleName(/in your plan$/);

  const other = await visitor();
  await other.context().addCookies(await page.context().cookies());
  await open(other, page.url());
  await expect(shopCards(other).first()).toHaveAccessibleName(/in your plan$/);
});

test('the keyboard buys, places, equips, sells, fights and pauses', async ({ visitor }) => {
  const page = await visitor();
  const keys = async (...names) => {
    for (const name of names) {
      await page.keyboard.press(name);
    }
  };
  await startGame(page);
  await holdFights(page);
  await keys('1', '2');
  await keys('ArrowUp');
  await expect(spot(page, 'Bench 1')).toBeFocused();
  await keys('Enter', 'ArrowUp', 'ArrowUp', 'ArrowRight', 'Enter');
  const fighter = spot(page, 'Row 3, hex 2');
  await expect(fighter).toHaveAccessibleName(/1 star$/);
  await keys('ArrowDown', 'ArrowDown', 'e');
  await expect(spot(page, 'Bench 2')).toHaveAccessibleName(/empty$/);

  await keys('n', 'Escape');
  await expect(page.getByRole('timer')).toBeVisible();
  await expect(page.getByRole('dialog').getByRole('log')).toContainText('Sold');
  await keys('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await keys('n');
  await region(page, 'Items').getByRole('button').press('Enter');
  await fighter.press('Enter');
  await expect(fighter).toHaveAccessibleName(/1 star, \w+$/);
});

test('an action shows at once, outlasts an outage, and is rolled back if refused', async ({
  visitor,
}) => {
  const page = await visitor();
  await startGame(page);
  await page.context().setOffline(true);
  await shopCards(page).first().click();
  await expect(spot(page, 'Bench 1')).toHaveAccessibleName(/1 star$/);
  await expect(page.getByText('not saved yet')).toBeVisible();
  await page.context().setOffline(false);
  await expect(page.getByRole('log')).toContainText('Bought');

  const held = [];
  await page.route('**/action', (route) => held.push(route), { times: 1 });
  await shopCards(page).first().click();
  await expect(spot(page, 'Bench 2')).toHaveAccessibleName(/1 star$/);
  await expect.poll(() => held.length).toBe(1);
  await callGame(page, '/action', { action: 'lock' });
  await held[0].continue();
  await expect(spot(page, 'Bench 2')).toHaveAccessibleName(/empty$/);
  await expect(purse(page)).toHaveAccessibleName(/^1 gold/);
  await expect(page.getByRole('button', { name: /^Keep this shop/ })).toHaveAttribute(
    'aria-pressed',
    'true',
  );
});

test('autoplay can be watched and stopped, and the game goes on from the splash', async ({
  visitor,
}) => {
  const page = await visitor({ viewport: { width: 844, height: 390 } });
  await open(page, '/autobattler/new');
  await skipLesson(page);
  await button(page, 'Autoplay').click();
  await holdFights(page);
  await page.getByRole('radio', { name: 'To the end' }).check();
  await button(page, 'Watch').click();
  await button(page, 'Skip the fight').click();
  await expect(round(page)).toHaveText('Round 1-2');
  await expect(page.getByRole('timer')).toBeVisible();
  await button(page, 'Stop autoplay').click();
  await button(page, 'Skip the fight').click();
  await expect(button(page, 'Autoplay')).toBeVisible();

  expect(await callGame(page, '/autoplay', { rounds: 4 })).toMatchObject({ stage: '2-4' });
  await open(page, '/autobattler');
  await page.getByRole('link', { name: 'Continue' }).click();
  const prize = region(page, 'Take one prize').getByRole('button').first();
  // The key for the next round must leave the choice to the player.
  await prize.press('n');
  await expect(prize).toBeEnabled();
  await prize.click();
  await button(page, 'Next round ▶').click();
  await expect(round(page)).toHaveText('Round 2-5');
  await expectAccessible(page);
});

test('a fight fills a phone, and a reload in it shows its result beside the next offer', async ({
  visitor,
}) => {
  const page = await visitor({ ...PHONE, viewport: { width: 390, height: 844 } });
  await startGame(page);
  await callGame(page, '/autoplay', { rounds: 2 });
  await page.reload();
  await expect(round(page)).toHaveText('Round 1-3');
  await holdFights(page);
  await button(page, 'Fight ▶').tap();
  const arena = await page.getByRole('img', { name: 'The fight' }).boundingBox();
  // The floor alone: the canvas's lowest 15% lie behind the scoreboard.
  expect(0.85 * arena.height).toBeGreaterThan(0.6 * 844);
  await expect(region(page, 'Shop')).toBeHidden();

  await page.reload();
  const result = await region(page, 'Result of the last fight').boundingBox();
  const offer = await region(page, 'Choose an augment').boundingBox();
  expect(result.y).toBeGreaterThanOrEqual(offer.y + offer.height);
});

test('a double tap on Sell buys nothing from the shop beneath it', async ({ visitor }) => {
  const page = await visitor({ ...PHONE, viewport: { width: 844, height: 340 } });
  await open(page, '/autobattler/new');
  await expect(round(page)).toBeVisible();
  await expect(page).toHaveURL(/games/);
  await skipLesson(page);
  // The longest description puts Sell over the shop. Without answers, each order stays on show.
  const { units } = await callApi(page, '/api/autobattler/data');
  const [{ id, cost }] = units.toSorted((a, b) => b.ability.text.length - a.ability.text.length);
  const unit = { unit_id: 1, kind: id, stars: 1, items: [] };
  await reloadWith(page, { bench: [unit, ...Array(8).fill(null)], next_unit_id: 2 });
  await page.route('**/action', () => undefined);
  await spot(page, 'Bench 1').tap();
  const sell = await page.getByRole('button', { name: /^Sell for/ }).boundingBox();
  const card = await shopCards(page).nth(2).locator('..').boundingBox();
  const point = { x: card.x + card.width / 4, y: sell.y + sell.height - 3 };
  expect(point.y).toBeGreaterThan(card.y);

  await doubleTap(page, point);
  const lock = page.getByRole('button', { name: /^Keep this shop/ });
  await lock.tap();
  await expect(lock).toHaveAttribute('aria-pressed', 'true');
  await expect(purse(page)).toHaveAccessibleName(new RegExp(`^${2 + cost} gold`));
  await expect(shopCards(page)).toHaveCount(5);
});

test('a ranked game has no autoplay, and abandoning it takes the last place and costs points', async ({
  visitor,
}) => {
  const page = await visitor(PHONE);
  await open(page, '/autobattler/ladder');
  await button(page, 'Play solo').tap();
  await expect(round(page)).toHaveText('Round 1-1');
  await expect(button(page, 'Autoplay')).toBeHidden();
  await button(page, 'Pause, log and help').tap();
  await button(page, 'Abandon').tap();
  await button(page.getByRole('dialog', { name: 'Abandon this game?' }), 'Abandon').tap();
  await expect(page.getByRole('heading', { name: '8th place' })).toBeVisible();
  const { new_rating } = (await callGame(page, '')).ranked;
  await expect(page.getByText(`−${1000 - new_rating}`)).toBeVisible();
  await page.getByRole('link', { name: 'Ladder' }).tap();
  await expect(page.getByText('2 more games put you on the leaderboard')).toBeVisible();
  await expect(page.getByText(`${new_rating}`, { exact: true }).first()).toBeVisible();
  await expectAccessible(page);
});

test('it speaks German, also of an unknown game', async ({ visitor }) => {
  const page = await visitor({ locale: 'de-DE' });
  await open(page, '/autobattler/games/00000000');
  await expect(page.getByRole('heading', { name: 'Spiel nicht gefunden' })).toBeVisible();
  await page.getByRole('link', { name: 'Menü' }).click();
  await button(page, 'Neues Spiel').click();
  await expect(button(page, 'Kampf ▶')).toBeVisible();
  await button(page, 'Einführung überspringen').click();
  await expect(page.getByRole('log')).toContainText('Einkommen: 2 Gold');
});
