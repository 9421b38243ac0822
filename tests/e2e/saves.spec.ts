import { callApi, freshName, PASSWORD, signIn, signUp } from './support/account';
import { blockStorage } from './support/browser-store';
import { column, discs, FIRST_WINS, play, startForTwo } from './support/connect-four';
import { button, expect, open, PHONE, setHidden, test } from './support/fixtures';

const SAVE = '/api/saves/connect-four/local';

const savedMoves = async (page, path = SAVE) => (await callApi(page, path)).data?.state?.moves;

async function movesSetAside(page) {
  const [{ slot }] = (await callApi(page, '/api/profile')).setAside;
  return savedMoves(page, `/api/saves/connect-four/${slot}`);
}

test('without a network play goes on, says what is not saved, and saves it later', async ({
  visitor,
}) => {
  const page = await visitor();
  await startForTwo(page);
  await page.context().setOffline(true);
  await play([page], FIRST_WINS);
  await expect(page.getByText('saved in this browser only')).toBeVisible();
  await button(page, 'Change set-up').click();
  await button(page, 'Start game').click();
  await play([page], [5]);

  // A link waits for the network, and leaves the game where it is meanwhile.
  await Promise.all([
    page.waitForEvent('requestfailed', (request) => request.url().includes('/profile')),
    page.getByRole('link', { name: /^Profile/ }).click(),
  ]);
  await play([page], [6], 1);

  await page.context().setOffline(false);
  await expect(page).toHaveURL(/profile$/);
  await expect.poll(() => savedMoves(page)).toEqual([5, 6]);
});

test('with browser storage blocked, the server keeps the game', async ({ visitor }) => {
  const page = await visitor();
  await blockStorage(page);
  await startForTwo(page);
  await play([page], [2, 4]);
  await setHidden(page, true);
  await expect.poll(() => savedMoves(page)).toEqual([2, 4]);
  await page.reload();
  await expect(discs(page)).toHaveCount(2);
});

test('a damaged save is set aside on the server, and left alone in the browser', async ({
  visitor,
}) => {
  const page = await visitor();
  await open(page, '/');
  const { player } = await callApi(page, '/api/guest', {});
  await page.evaluate(
    (id) => localStorage.setItem(`spielkiste.save.${id}.connect-four.local`, '{"rev'),
    player.id,
  );
  await callApi(page, SAVE, { revision: 0, data: { format: 99 } }, 'PUT');

  await open(page, '/connect-four/local/play');
  await expect(page.getByText('could not be read, and was set aside')).toBeVisible();
  await column(page, 3).click();
  await expect(discs(page)).toHaveCount(2);
  await setHidden(page, true);
  await expect.poll(() => savedMoves(page)).toHaveLength(2);
  expect((await callApi(page, `${SAVE}.damaged-1`)).data).toEqual({ format: 99 });
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"rev');
});

test('an account takes its game to another device, loses neither of two, and leaves none behind', async ({
  visitor,
}) => {
  const [phone, laptop] = [await visitor(PHONE), await visitor()];
  const name = freshName('Zoë');

  await startForTwo(phone);
  await play([phone], [0, 1, 2]);
  await phone.getByRole('link', { name: /^Profile/ }).click();
  await signUp(phone, name);
  await expect.poll(() => savedMoves(phone)).toEqual([0, 1, 2]);
  await open(phone, '/connect-four/local/play');
  await expect(discs(phone)).toHaveCount(3);

  await open(laptop, '/profile');
  await signIn(laptop, name.toUpperCase());
  await laptop.getByRole('link', { name: 'Spielkiste' }).click();
  await laptop.getByRole('link', { name: 'Continue' }).click();
  await play([laptop], [3], 3);
  await laptop.getByRole('link', { name: /^Profile/ }).click();
  await expect.poll(() => savedMoves(laptop)).toEqual([0, 1, 2, 3]);

  await play([phone], [6], 3);
  await setHidden(phone, true);
  await expect.poll(() => savedMoves(phone)).toEqual([0, 1, 2, 6]);
  await expect(phone.getByText('You also played elsewhere.')).toBeVisible();
  expect(await movesSetAside(phone)).toEqual([0, 1, 2, 3]);

  await button(laptop, 'Sign out').click();
  await expect(laptop.getByText('You play as a guest.')).toBeVisible();
  await open(laptop, '/connect-four/local/play');
  await expect(laptop.getByText('Guard Bot').first()).toBeVisible();
  await expect(discs(laptop)).toHaveCount(0);
});

test('a second tab does not silently overwrite what the first has played since', async ({
  visitor,
}) => {
  const first = await visitor();
  await startForTwo(first);
  await play([first], [0, 1]);
  const second = await first.context().newPage();
  await open(second, '/connect-four/local/play');
  await expect(discs(second)).toHaveCount(2);

  await play([first], [2, 3], 2);
  await setHidden(first, true);
  await expect.poll(() => savedMoves(first)).toEqual([0, 1, 2, 3]);
  await play([second], [6], 2);
  await setHidden(second, true);
  await expect.poll(() => savedMoves(second)).toEqual([0, 1, 6]);
  expect(await movesSetAside(second)).toEqual([0, 1, 2, 3]);
});

test("signing out in another tab does not hand this tab's game to the next guest", async ({
  visitor,
}) => {
  const playing = await visitor();
  await open(playing, '/');
  const account = { name: freshName('Two tabs'), password: PASSWORD };
  await callApi(playing, '/api/account/sign-up', account);
  const leaving = await playing.context().newPage();
  await open(leaving, '/profile');

  await startForTwo(playing);
  await play([playing], [0, 1, 2]);
  await button(leaving, 'Sign out').click();
  await expect(playing.getByText('Guard Bot').first()).toBeVisible();
  await expect(discs(playing)).toHaveCount(0);

  await callApi(leaving, '/api/account/sign-in', account);
  await open(leaving, '/connect-four/local/play');
  await expect(discs(leaving)).toHaveCount(3);
});
