import { editDatabase } from '../../scripts/support/database';
import { column, discs, play, visitors } from './support/connect-four';
import { expect, expectAccessible, lanAddress, open, test } from './support/fixtures';

/**
 * Red's clock starts with a second and a half, which is not touched until both have moved. The
 * limit on those first moves is lifted, so that a slow machine cannot call the game off.
 */
const SHORT_CLOCK = [
  `create function shorten() returns trigger language plpgsql as
   $$ begin new.first_time_left := 1500; new.is_paired := false; return new; end $$`,
  `create trigger shorten before insert on connect_four.games
   for each row when (new.is_paired) execute function shorten()`,
];

const link = (page, name) => page.getByRole('link', { name });

test('two are paired, one loses on time while a third watches, and the game is rated once and analysed', async ({
  visitor,
  newServer,
}) => {
  const server = newServer();
  await editDatabase(server, SHORT_CLOCK);
  const baseURL = lanAddress(await server.start());
  const [one, two, watcher] = await visitors(visitor, 3, { baseURL });

  for (const page of [one, two]) {
    await open(page, '/connect-four/online');
    await link(page, /Blitz/).click();
  }
  await expect(one.getByRole('toolbar')).toBeVisible();
  await expect(two).toHaveURL(one.url());
  const isOneRed = (await column(one, 0).getAttribute('aria-disabled')) === 'false';
  const [red, yellow] = isOneRed ? [one, two] : [two, one];
  const gameUrl = red.url();

  await test.step('the analysis is closed to the players', async () => {
    const tab = await red.context().newPage();
    await tab.goto('/connect-four/analysis?moves=4');
    await expect(tab.getByRole('heading', { name: 'No hints now' })).toBeVisible();
    await tab.close();
  });

  await open(watcher, '/connect-four/live');
  await link(watcher, /Rated · 2\+2/).click();
  await expect(watcher.getByText('You are watching.')).toBeVisible();
  await play([red, yellow], [3, 0]);

  await expect(red.getByText('You ran out of time.')).toBeVisible();
  await expect(yellow.getByText('You win!')).toBeVisible();
  await expect(watcher.getByRole('status')).toContainText('ran out of time.');
  await expect(watcher.getByRole('listitem')).toContainText(['1500? -162', '1500? +162']);
  await expectAccessible(watcher);

  await red.reload();
  await expect(red.getByRole('listitem').first()).toContainText('1500? -162');
  await open(red, '/connect-four/players/me');
  await expect(link(red, /Lost on time/)).toHaveAttribute('href', new URL(gameUrl).pathname);
  await expect(red.getByText('1338?')).toBeVisible();
  await expect(red.getByText('after 1 rated game')).toBeVisible();
  await expectAccessible(red);

  await expect(link(yellow, 'Analyse')).toContainText(/Accuracy of Red\s*\d+%/);
  await link(yellow, 'Analyse').click();
  await expect(discs(yellow)).toHaveCount(2);
  await expect(yellow.getByRole('status')).toContainText(/is winning|wins in/);
  await expect(yellow.getByRole('status')).toContainText('proved');
});
