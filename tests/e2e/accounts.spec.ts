import { readFileSync } from 'node:fs';
import {
  callApi,
  confirm,
  freshName,
  link,
  PASSWORD,
  signIn,
  signUp,
  toProfile,
} from './support/account';
import { purse, shopCards } from './support/autobattler';
import { keysIn } from './support/browser-store';
import { discs, play, post, startForTwo } from './support/connect-four';
import { named, saved, walkUntil } from './support/dungeon';
import { button, expect, expectAccessible, open, PHONE, test } from './support/fixtures';
import { attemptAfter, expectMovesLeft, playMoves } from './support/match3';
import { mapButton, pause, SMALL } from './support/raycaster';

/** Without animations, which would only keep the processor busy. */
const CALM = { viewport: { width: 800, height: 560 }, reducedMotion: 'reduce' };

test("a guest's saves in all five games appear in a second browser after sign-up", async ({
  visitor,
}) => {
  const first = await visitor(CALM);
  const toHub = (page) => link(page, 'Spielkiste').dispatchEvent('click');
  const card = (page, title) => page.getByRole('article').filter({ hasText: title });

  await startForTwo(first);
  await play([first], [0, 1, 2]);
  await toHub(first);

  let attempt = await attemptAfter(first, () => link(card(first, 'Match-3'), 'Play').click());
  // On a rare board the first move wins, and would leave nothing to continue.
  while (attempt.botMoves.length < 2) {
    await button(first, 'Pause').click();
    attempt = await attemptAfter(first, () => button(first, 'Restart').click());
  }
  const reported = first.waitForResponse('**/moves');
  await playMoves(first, attempt, ['click'], 0, 1);
  await Promise.all([reported, toHub(first)]);

  await card(first, 'Hex Cauldron').getByRole('link').last().click();
  await Promise.all([first.waitForResponse('**/action'), shopCards(first).first().click()]);
  const gold = await purse(first).getAttribute('aria-label');
  await toHub(first);

  await first.setViewportSize(SMALL.viewport);
  await card(first, 'Nightkeep').getByRole('link').last().click();
  await expect(mapButton(first)).toBeVisible();
  const place = await mapButton(first).getAttribute('aria-label');
  await pause(first);
  await toHub(first);

  await card(first, 'Soulcellar').getByRole('link').last().click();
  await expect(named(first, /^Map: /)).toBeVisible();
  const start = (await saved(first)).run.heroes[0];
  await walkUntil(first, 'KeyD', ({ x }) => x > start.x + 0.5);
  const { seed } = (await saved(first)).run;
  await toHub(first);
  await expect(link(first, 'Continue')).toHaveCount(5);

  const name = freshName('Five');
  await toProfile(first);
  await signUp(first, name);
  await first.close();

  const second = await visitor(CALM);
  await open(second, '/profile');
  await signIn(second, name);
  const resume = async (title) => {
    await toHub(second);
    await link(card(second, title), 'Continue').click();
  };
  await resume('Connect Four');
  await expect(discs(second)).toHaveCount(3);
  await resume('Match-3');
  await expectMovesLeft(second, attempt.stage.level.moveLimit - 1);
  await resume('Hex Cauldron');
  await expect(purse(second)).toHaveAccessibleName(gold);
  await second.setViewportSize(SMALL.viewport);
  await resume('Nightkeep');
  await expect(second.getByLabel(/^Map\. /)).toHaveAttribute('aria-label', place);
  await resume('Soulcellar');
  await expect(second.getByLabel(/^Map: /)).toBeAttached();
  const { run } = await saved(second);
  expect([run.seed, run.heroes[0].x > start.x + 0.5]).toEqual([seed, true]);
});

test('recovering an account brings along an unsent game, which can be swapped in; then export and deletion', async ({
  visitor,
}) => {
  const page = await visitor({ ...PHONE, reducedMotion: 'reduce' });
  const name = freshName('Lost');
  await startForTwo(page);
  await play([page], [0]);
  await toProfile(page);
  const code = await signUp(page, name);
  await button(page, 'Sign out').click();
  await expect(page.getByText('You play as a guest.')).toBeVisible();

  await page.route('**/api/saves/*/*/changes/*', (route) => route.abort());
  const failed = page.waitForEvent('requestfailed', (request) => request.method() === 'PUT');
  await startForTwo(page);
  await play([page], [3, 3, 3]);
  await Promise.all([failed, toProfile(page)]);
  await page.unrouteAll();
  await page.getByLabel('I have an account').check();
  await button(page, 'Forgot your password?').click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Recovery code').fill(code.toLowerCase());
  await page.getByLabel('New password').fill(`new ${PASSWORD}`);
  await button(page, 'Set password and sign in').click();
  await button(page, 'I have noted it').click();

  await expect(page.getByText('Played as a guest')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Swap').click();
  await confirm(page, 'Swap');
  await expect(page.getByText('Another save was kept instead')).toBeVisible();
  await open(page, '/connect-four/local/play');
  await expect(discs(page)).toHaveCount(3);

  await open(page, '/profile/account');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download all my data').click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).site.saves).toHaveLength(2);
  const { id } = (await callApi(page, '/api/guest', {})).player;
  await button(page, 'Delete all my data').click();
  await page.getByLabel('Current password').fill(`new ${PASSWORD}`);
  await confirm(page, 'Delete for good');
  await expect(page.getByText('You play as a guest.')).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain(id);
  expect((await keysIn(page)).join()).not.toContain(id);
});

test('friends by link: an invitation arrives live, and the game earns an achievement', async ({
  visitor,
}) => {
  const [ada, bo] = [await visitor(CALM), await visitor(CALM)];
  await open(ada, '/profile/friends');
  await open(bo, await ada.getByRole('textbox', { name: 'Invite link' }).inputValue());
  await confirm(bo, 'Send request');
  await expect(bo.getByText('Request sent')).toBeVisible();
  await expect(link(ada, 'A friend request')).toBeVisible();
  await button(ada, 'Accept').click();
  await expect(bo.getByRole('region', { name: 'Play together' })).toBeVisible();
  await expectAccessible(bo);

  async function invite() {
    await button(ada, 'Create game').click();
    await ada.getByRole('button', { name: /^Invite \w/ }).click();
    await expect(link(bo, 'Join')).toBeVisible();
  }
  await link(ada, 'Connect Four').click();
  await invite();
  await button(ada, 'Cancel game').click();
  await expect(link(bo, 'Join')).toBeHidden();
  await ada.getByRole('link', { name: /^Create a game/ }).click();
  await invite();
  // An open dialog, such as a game's pause, must not swallow the click.
  await button(bo, 'Settings').press('Enter');
  await link(bo.getByRole('dialog'), 'Join').click();
  await button(bo, 'Join game').click();
  await expect(bo.getByRole('toolbar')).toBeVisible();

  // The toast goes by itself, so it is watched for before the game ends.
  await Promise.all([
    ada.getByText('Achievement unlocked').waitFor(),
    play([ada, bo], [0, 1, 0, 1, 0, 1, 0]),
  ]);
});

test('the hub finds a first request; a link says when it would lift a block, or leads to nobody', async ({
  visitor,
}) => {
  const [ada, bo] = [await visitor(CALM), await visitor(CALM)];
  await open(ada, '/legal');
  const [{ player: self }, { player: other }] = [
    await post(ada, '/api/guest'),
    await post(bo, '/api/guest'),
  ];
  await post(bo, '/api/friends', { id: self.id });
  await link(ada, 'Spielkiste').click();
  await expect(link(ada, 'A friend request')).toBeVisible();

  await post(ada, '/api/friends', { id: other.id });
  await open(ada, `/profile/friends/${other.id}`);
  await expect(ada.getByRole('dialog')).toContainText('are friends already.');
  await expect(button(ada, 'Send request')).toBeHidden();

  const name = freshName('Bo');
  await post(bo, '/api/account/sign-up', { name, password: PASSWORD });
  await post(ada, `/api/friends/${other.id}/block`);
  await open(ada, '/profile/friends');
  await expect(ada.getByText(name)).toBeVisible();
  await ada.getByRole('textbox', { name: 'Their account’s name' }).fill(name.toUpperCase());
  await button(ada, 'Ask').click();
  await expect(ada.getByRole('dialog')).toContainText(`You have blocked ${name}.`);
  // The block still stands, since the question has no answer.
  await open(ada, `/profile/friends/${other.id}`);
  await expect(button(ada, 'Unblock and ask')).toBeVisible();
  await post(bo, '/api/account/delete', { password: PASSWORD });
  await ada.reload();
  await expect(ada.getByText('This friend link leads to nobody.')).toBeVisible();
});

test('a session that has ended says that it signed nobody out', async ({ visitor }) => {
  const [page, elsewhere] = [await visitor(CALM), await visitor(CALM)];
  const credentials = { name: freshName('Ended'), password: PASSWORD };
  await post(page, '/api/account/sign-up', credentials);
  await open(page, '/profile/account');
  await post(elsewhere, '/api/account/sign-in', credentials);
  await post(elsewhere, '/api/account/password', {
    current: PASSWORD,
    password: `new ${PASSWORD}`,
  });

  await button(page, 'Sign out everywhere').click();
  await button(page.getByRole('dialog'), 'Sign out').click();
  await expect(page.getByRole('dialog')).toContainText(
    '“Sign out everywhere” could not be carried out',
  );
  await confirm(page, 'To sign-in');
  await expect(page.getByLabel('I have an account')).toBeVisible();
});
