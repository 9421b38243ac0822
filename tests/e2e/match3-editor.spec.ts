import { readFile } from 'node:fs/promises';
import { playByBot } from '../../lib/games/match3/rules/bot';
import { boardAtRest, cellButton } from '../../scripts/match3/board-page';
import { quickPlan } from '../lib/games/match3/plans';
import { callApi } from './support/account';
import {
  button,
  expect,
  expectAccessible,
  open,
  openAsAdmin,
  PHONE,
  test,
} from './support/fixtures';
import { askForHint, attemptAfter, CALM, HANDS, playMoves, SMALL } from './support/match3';
import { brush, confirm, expectRow, paintByMouse, paintByTouch } from './support/match3-editor';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const link = (page, name) => page.getByRole('link', { name });

test('an admin builds and activates a campaign, a player finishes a level, the charts show it, and the admin resets it', async ({
  visitor,
}) => {
  const admin = await visitor({ ...SMALL, ...CALM });
  const player = await visitor({ ...SMALL, ...CALM, locale: 'de-DE' });
  const levelNames = admin.getByRole('list', { name: 'Levels' }).getByRole('link');

  await test.step('an objective type and a draft, each named in one language', async () => {
    await openAsAdmin(admin, '/admin/campaigns');
    await button(admin, 'New type').click();
    await button(admin, 'Save').click();
    await expect(admin.getByText('A name is needed')).toBeVisible();
    await field(admin, 'Name (English)').fill('Rubies');
    await expect(admin.getByText('A name is needed')).toBeHidden();
    await button(admin, 'Save').click();
    await expect(button(admin, 'Change Rubies')).toBeVisible();

    await button(admin, 'New campaign').click();
    await field(admin, 'Name (English)').fill('Crystal Caves');
    await field(admin, 'Description (German)').fill('Tief unter dem Berg.');
    await admin.getByRole('radio', { name: 'Ice' }).check();
    await admin.keyboard.press('Enter');
    await expect(admin.getByRole('heading', { level: 1 })).toHaveText('Crystal Caves');
  });

  await test.step('a level, painted by mouse and keys, that the bot cannot win', async () => {
    await link(admin, 'Add a level').click();
    await field(admin, 'Name (English)').fill('The Entrance');
    await admin.getByRole('slider', { name: 'Width' }).press('Home');
    await paintByMouse(admin, [0, 7], [3, 7]);
    await brush(admin, 'Stone').check();
    await cellButton(admin, { x: 2, y: 7 }).press('ArrowRight');
    await admin.keyboard.press('Space');
    await admin.keyboard.press('Shift+ArrowRight');
    await expectRow(admin, 7, ['Jelly', 'Jelly', 'Jelly', 'Stone, on jelly', 'Stone']);
    await admin.keyboard.press('Control+z');
    await field(admin, 'Moves').fill('3');
    await field(admin, 'Amount').fill('999,999');
    await admin.reload();
    await expectRow(admin, 7, ['Jelly', 'Jelly', 'Jelly', 'Stone, on jelly', 'Gem']);

    await button(admin, 'Save').click();
    await confirm(admin, 'The bot never wins', 'Save it anyway');
    await expect(levelNames).toHaveText([/^The Entrance\s+The bot never wins.*999,999 points$/]);
  });

  await test.step('a copy that any move wins, saved past a change made meanwhile', async () => {
    await button(admin, 'Copy The Entrance').click();
    await levelNames.nth(1).click();
    await field(admin, 'Name (English)').fill('First Steps');
    await field(admin, 'Amount').fill('50');
    await button(admin, 'Estimate the win rate').click();
    await expect(admin.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '100');
    await expect(admin.getByText('The bot won 200 of 200 games.')).toBeVisible();
    await button(admin, 'Set the stars by its scores').click();
    await expectAccessible(admin);

    const path = new URL(admin.url()).pathname.replace('/admin', '/api/admin/match3');
    await callApi(admin, path, { revision: 1, plan: quickPlan('Theirs') });
    await button(admin, 'Save').click();
    await confirm(admin, 'Changed meanwhile', 'Replace it with mine');
    await button(admin, 'Move First Steps up').click();
    await expect(levelNames).toHaveText([/^First Steps\s+3 moves/, /^The Entrance/]);
  });

  await test.step('once it is active, a player wins its first level', async () => {
    await button(admin, 'Activate').click();
    await confirm(admin, 'Activate it?', 'Activate');
    await expect(button(admin, 'Deactivate')).toBeVisible();
    await expectAccessible(admin);

    await player.goto('/match3/map');
    await link(player, 'Crystal Caves').click();
    await expect(player.getByText('Tief unter dem Berg.')).toBeAttached();
    await player.getByRole('button', { name: /^Level 1: First Steps/ }).click();
    const attempt = await attemptAfter(player, () => link(player, 'Spielen').click());
    await playMoves(player, attempt, ['click']);
    await expect(player.getByRole('dialog', { name: 'Geschafft!' })).toContainText('Platz 1');
  });

  await test.step('its file can be imported, unless a field is wrong', async () => {
    const saving = admin.waitForEvent('download');
    await button(admin, 'Export').click();
    const file = JSON.parse(await readFile(await (await saving).path(), 'utf8'));
    const upload = async (content) => {
      const choosing = admin.waitForEvent('filechooser');
      await button(admin, 'Import').click();
      const buffer = Buffer.from(JSON.stringify(content));
      await (await choosing).setFiles({ name: 'caves.json', mimeType: 'application/json', buffer });
    };
    await link(admin, 'Back').click();
    await upload({ ...file, levels: [{ ...file.levels[0], gemKinds: 9 }] });
    await expect(admin.getByRole('dialog')).toContainText('levels.0.gemKinds');
    await admin.keyboard.press('Escape');
    await upload({ ...file, name: { en: 'Spare' }, levels: file.levels.slice(0, 1) });
    await expect(levelNames).toHaveText([/^First Steps/]);
  });

  await test.step('the charts show the win', async () => {
    await admin.getByRole('navigation').getByRole('link', { name: 'Levels' }).click();
    await admin.getByRole('radio', { name: 'Crystal Caves' }).check();
    const panel = admin.getByRole('region', { name: 'Crystal Caves' });
    await expect(panel.getByRole('row', { name: 'First Steps' }).getByRole('cell')).toHaveText([
      '1. First Steps',
      '1',
      '1',
      '100%',
      '0',
    ]);
    const chart = panel.getByRole('figure', { name: /^Completion rate/ });
    await chart.locator('.recharts-bar-rectangle path').hover();
    await expect(chart.getByRole('status')).toHaveText(/^1\. First Steps.*100%$/);
    await expectAccessible(admin);
  });

  await test.step("the admin resets the player's campaign", async () => {
    const { id } = (await callApi(player, '/api/guest', {})).player;
    await admin.goto(`/admin/players/${id}`);
    await expect(admin.getByText('Crystal Caves: First Steps')).toBeVisible();
    await button(admin.getByRole('region', { name: 'Match-3' }), 'Reset').click();
    await admin.getByLabel('What to reset').selectOption('Crystal Caves');
    await confirm(admin, 'Reset progress', 'Reset');
    await expect(admin.getByText('Reset the campaign “Crystal Caves”')).toBeVisible();

    await player.goto('/match3/map');
    await link(player, 'Crystal Caves').click();
    await expect(
      player.getByRole('button', { name: /^Level 2: The Entrance.*gesperrt/i }),
    ).toBeAttached();
  });
});

test('a player builds a level by touch, wins and lists it; it is reported and taken down', async ({
  visitor,
}) => {
  const author = await visitor({ ...PHONE, ...CALM });
  await author.goto('/match3/create');
  await brush(author, 'Hole').tap();
  await button(author, 'Paint mirrored').tap();
  await paintByTouch(author, [0, 0], [1, 0]);
  await expectRow(author, 0, ['Hole', 'Hole', 'Gem', 'Gem', 'Gem', 'Gem', 'Hole', 'Hole']);
  await field(author, 'Name').fill('Mind the Gap');
  await field(author, 'Moves').fill('');
  await field(author, 'Moves').pressSequentially('1.5');
  await expect(author.getByText('Whole numbers only')).toBeVisible();
  await field(author, 'Amount').fill('50');
  await button(author, 'Share').tap();
  await expect(author.getByRole('alert').filter({ hasText: 'Win your level once' })).toBeVisible();
  await expectAccessible(author);

  await button(author, 'Start a new level').tap();
  await confirm(author, 'Discard this draft?', 'Cancel');
  await button(author, 'Play it').tap();
  await boardAtRest(author);
  await author.goBack();
  await expect(field(author, 'Moves')).toHaveValue('1');

  await button(author, 'Play it').tap();
  await boardAtRest(author);
  await HANDS.tap(author, await askForHint(author));
  await confirm(author, 'Level won!', 'Share');
  const address = await field(author, 'Invite link').inputValue();
  await author.getByRole('switch', { name: /public gallery/ }).tap();
  await expect(author.getByRole('switch')).toBeChecked();
  await author.close();

  const friend = await visitor({ ...SMALL, ...CALM });
  await friend.goto('/match3/gallery');
  await expect(link(friend, 'Mind the Gap')).toContainText('Not played yet');
  await expectAccessible(friend);
  await link(friend, 'Mind the Gap').click();
  await expect(friend.getByRole('heading', { name: 'Mind the Gap' })).toBeVisible();
  await button(friend, 'Report').click();
  await confirm(friend, 'Report this level?', 'Report');
  const attempt = await attemptAfter(friend, () => button(friend, 'Play').click());
  await boardAtRest(friend);

  const admin = await visitor({ ...SMALL, ...CALM });
  await openAsAdmin(admin, '/admin/campaigns');
  await admin.goto(address);
  await button(admin, 'Take down').click();
  await confirm(admin, 'Take this level down?', 'Take down');
  await expect(admin.getByRole('heading', { name: 'Not available' })).toBeVisible();

  await friend.reload();
  await playMoves(friend, attempt, ['click']);
  await expect(friend.getByRole('dialog', { name: 'Level won!' })).toBeVisible();
});

test('a newcomer is taught swapping and then the charge of a shared level, and likes it in the result', async ({
  visitor,
}) => {
  const author = await visitor();
  await open(author, '/');
  const layout = ['d......', ...Array(6).fill('.......')];
  const plan = { ...quickPlan('Short Fuse', 2), layout, fuse: 9 };
  const sharing = { plan, theme: 'frost', seed: 1, moves: playByBot(plan, 1).moves };
  const { id } = await callApi(author, '/api/match3/own-levels', sharing);

  const friend = await visitor({ ...PHONE, ...CALM, viewport: { width: 320, height: 568 } });
  await open(friend, `/match3/challenges/${id}`);
  const attempt = await attemptAfter(friend, () => button(friend, 'Play').tap());
  await boardAtRest(friend);
  const [swap, charge] = [/^Swap two neighbours/, /^A charge counts/].map((text) =>
    friend.getByText(text),
  );
  const corner = cellButton(friend, { x: 6, y: 6 });
  const place = await corner.boundingBox();
  await expect(swap).toBeVisible();
  await expect(charge).toBeHidden();
  await playMoves(friend, attempt, ['tap'], 0, 1);
  await expect(charge).toBeVisible();
  await expect(swap).toBeHidden();
  expect(await corner.boundingBox()).toEqual(place);

  await playMoves(friend, attempt, ['tap'], 1);
  const like = friend.getByRole('dialog').getByRole('button', { name: /^Like/ });
  await expect(like).toBeInViewport({ ratio: 1 });
  await like.tap();
  await expect(like).toHaveAccessibleName('Like 1');
  await expect(like).toHaveAttribute('aria-pressed', 'true');
});
