import { readdirSync, readFileSync } from 'node:fs';
import { callApi, confirm, freshName, link, PASSWORD } from './support/account';
import { column, discs, PLAIN, play, startForTwo } from './support/connect-four';
import {
  ADMIN_PASSWORD,
  button,
  expect,
  expectAccessible,
  open,
  openAsAdmin,
  PHONE,
  setHidden,
  test,
} from './support/fixtures';

test('every page of the dashboard is 403 for nobody, a guest and a player @no-browser', async ({
  server,
  playwright,
}) => {
  const paths = readdirSync('app/admin', { recursive: true })
    .filter((file) => file.endsWith('page.tsx'))
    .map((file) => `/admin/${file}`.replace(/\[.+?\]+/g, '1').replace('/page.tsx', ''));
  const [nobody, guest, player, admin] = await Promise.all(
    [0, 1, 2, 3].map(() => playwright.request.newContext({ baseURL: server.url })),
  );
  await Promise.all([guest, player].map((caller) => caller.post('/api/guest')));
  await expect(
    await player.post('/api/account/sign-up', {
      data: { name: freshName('Plain'), password: PASSWORD },
    }),
  ).toBeOK();
  await admin.post('/api/account/sign-in', { data: { name: 'admin', password: ADMIN_PASSWORD } });

  expect(paths).toContain('/admin/players/1');
  for (const path of paths) {
    const replies = await Promise.all(
      [nobody, guest, player, admin].map((caller) => caller.get(path)),
    );
    expect([path, ...replies.map((reply) => reply.status())]).toEqual([path, 403, 403, 403, 200]);
  }
});

test('an admin judges a report, resets a game that is open elsewhere, bans, and closes a game', async ({
  visitor,
}) => {
  const [admin, player] = [
    await visitor({ ...PHONE, reducedMotion: 'reduce' }),
    await visitor({ viewport: { width: 800, height: 560 } }),
  ];
  const name = freshName('<b>Rude');
  await startForTwo(player);
  const { id } = (await callApi(player, '/api/account/name', { name })).player;
  await play([player], [0, 1]);
  const upload = () => setHidden(player, true);
  await upload();
  await expect
    .poll(async () => (await callApi(player, '/api/saves/connect-four/local')).data?.state.moves)
    .toEqual([0, 1]);
  await setHidden(player, false);
  await openAsAdmin(admin, '/admin/players');
  await callApi(admin, `/api/friends/${id}/report`, { note: 'Look at this name' });

  await admin.getByLabel('Search by name or id').fill(name.slice(-8).toUpperCase());
  await expect(admin.getByRole('listitem')).toHaveCount(1);
  await admin.getByRole('link', { name }).click();
  await expect(admin.getByRole('blockquote')).toBeVisible();
  await admin.goBack();
  await expect(admin.getByLabel('Search by name or id')).toHaveValue(name.slice(-8).toUpperCase());
  await admin.getByRole('link', { name }).click();
  await expect(admin.getByRole('blockquote')).toHaveText(name);
  await expectAccessible(admin);
  await button(admin, 'Uphold').dblclick();
  await expect(admin.getByText('Upheld', { exact: true })).toBeVisible();

  await button(admin.getByRole('region', { name: 'Connect Four' }), 'Reset').click();
  await confirm(admin, 'Reset');
  await column(player, 2).click();
  // The page reloads as soon as its copy is refused, which can cut this call short.
  await upload().catch(() => undefined);
  await expect(player.getByText('Guard Bot').first()).toBeVisible();
  await expect(discs(player)).toHaveCount(0);

  await button(admin, 'Ban').click();
  await admin.getByLabel('Reason').fill('Your name');
  await confirm(admin, 'Ban');
  await player.reload();
  const ban = player.getByText(/^You are banned until .+ Reason: Your name$/);
  await expect(ban).toBeVisible();
  await link(player.getByRole('main'), 'Profile').click();
  await expect(button(player, 'Delete all my data')).toBeVisible();
  await expect(ban).toHaveCount(1);
  await button(admin, 'Lift the ban').click();
  await confirm(admin, 'Lift the ban');
  await setHidden(player, false);
  await expect(ban).toBeHidden();

  await link(admin, 'Overview').click();
  const game = admin
    .getByRole('region', { name: 'Right now' })
    .getByRole('listitem')
    .filter({ hasText: 'Nightkeep' });
  const hub = await player.context().newPage();
  await button(game, 'Close').click();
  try {
    await admin.getByLabel('Note for players').fill('Back at noon');
    await confirm(admin, 'Close the game');
    await open(player, '/raycaster');
    await expect(player.getByText('Back at noon')).toBeVisible();
    await expectAccessible(admin);
    await open(hub, '/');
    await expect(hub.getByText('Closed for maintenance')).toBeVisible();
  } finally {
    // The worker's other tests use this server next.
    await callApi(admin, '/api/admin/games/raycaster/closure', undefined, 'DELETE');
  }
  await Promise.all([player, hub].map((page) => setHidden(page, false)));
  await expect(player.getByText('Back at noon')).toBeHidden();
  await expect(hub.getByText('Closed for maintenance')).toBeHidden();

  await admin.getByLabel('From').fill('2999-01-01');
  await link(admin, 'Errors').click();
  await button(admin, 'Errors as CSV').click();
  await expect(admin.getByRole('dialog')).toContainText('ends no earlier than it begins');
  await admin.keyboard.press('Escape');

  await link(admin, 'Audit log').click();
  await expect(admin.getByRole('listitem').filter({ hasText: name })).toHaveText([
    /Lifted the ban/,
    /Banned until/,
    /Reset Connect Four/,
    /Upheld report/,
  ]);
  const [download] = await Promise.all([
    admin.waitForEvent('download'),
    button(admin, 'All entries as CSV').click(),
  ]);
  expect(download.suggestedFilename()).toBe('spielkiste-audit-all.csv');
  expect(readFileSync(await download.path(), 'utf8')).toContain(`"${name}","Lifted the ban"`);
});

test('the guest who signs in as admin is back, with their game, after signing out', async ({
  visitor,
}) => {
  const page = await visitor(PLAIN);
  await startForTwo(page);
  await play([page], [0, 1]);
  await openAsAdmin(page, '/admin/audit');
  await open(page, '/profile/account');
  await expect(button(page, 'Download all my data')).toBeVisible();
  await expect(button(page, /^(Change|Delete)/)).toHaveCount(0);

  await button(page, 'Sign out').click();
  await expect(page.getByText('You play as a guest.')).toBeVisible();
  await open(page, '/connect-four/local/play');
  await expect(discs(page)).toHaveCount(2);
});
