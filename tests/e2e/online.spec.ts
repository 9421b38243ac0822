import {
  acceptInvite,
  column,
  createGame,
  DRAW_4X4,
  discs,
  FIRST_WINS,
  PLAIN,
  play,
  post,
  prepareMoves,
  startGame,
  visitors,
} from './support/connect-four';
import {
  button,
  expect,
  expectAccessible,
  lanAddress,
  open,
  PHONE,
  test,
} from './support/fixtures';

test('two browsers finish a game and a rematch, with the server killed in the middle', async ({
  visitor,
  newServer,
}) => {
  const server = await newServer().start();
  const baseURL = lanAddress(server);
  const [ada, bo] = [await visitor({ baseURL, ...PLAIN }), await visitor({ baseURL, ...PHONE })];

  await open(ada, '/');
  await ada.getByRole('link', { name: 'Play', exact: true }).first().click();
  await ada.getByRole('link', { name: /Play online/ }).click();
  await ada.getByRole('link', { name: /Create a game/ }).click();
  await ada.getByLabel('Your name').fill('Ada');
  await button(ada, 'Create game').click();
  await acceptInvite(bo, await ada.getByRole('textbox', { name: 'Invite link' }).inputValue());
  await play([ada, bo], FIRST_WINS.slice(0, 4));

  await server.stop('SIGKILL');
  await column(ada, 0).click();
  await expect(discs(ada)).toHaveCount(5);
  await expect(ada.getByText('Your move is not saved yet')).toBeVisible();
  await server.start();
  await expect(discs(bo)).toHaveCount(5);
  await play([ada, bo], FIRST_WINS.slice(5), 5);
  await expect(ada.getByText('You win!')).toBeVisible();
  await expect(bo.getByText('Ada wins!')).toBeVisible();

  await button(bo, 'Rematch').tap();
  await expect(bo.getByText('Waiting for Ada')).toBeVisible();
  await expect(ada.getByText('Bo offers a rematch.')).toBeVisible();
  await button(ada, 'Accept').click();
  await expect(discs(ada)).toHaveCount(0);
  await play([bo, ada], FIRST_WINS);
  await expect(bo.getByText('You win!')).toBeVisible();
  await expect(ada.getByText('Live updates are down')).toBeHidden();
});

test('a copied code or link is pasted into the code field, one’s own invite explains itself, and a full one lets a third watch', async ({
  visitor,
}) => {
  const [ada, bo, cy] = await visitors(visitor, 3);
  const link = await createGame(ada);
  const code = link.slice(-6);
  await expect(ada.getByRole('img', { name: /QR code/ })).toBeVisible();

  await button(ada, 'Copy code').click();
  await expect(button(ada, 'Copied')).toBeVisible();
  await open(ada, '/connect-four/online/join');
  await expect(ada.getByLabel('Your name')).toBeHidden();
  await ada.getByLabel('Game code').press('ControlOrMeta+v');
  await expect(ada.getByLabel('Game code')).toHaveValue(code);
  await button(ada, 'Join game').click();
  await expect(ada.getByRole('heading', { name: 'You’re already seated' })).toBeVisible();
  await open(ada, `${link}).`);
  await ada.getByRole('link', { name: 'Go to your game' }).click();

  await open(bo, '/connect-four/online/join');
  const field = bo.getByLabel('Game code');
  await field.pressSequentially('00 4-x7');
  await expect(field).toHaveValue('0047');
  await field.press('Enter');
  await expect(bo.getByText('A game code has six digits.')).toBeVisible();
  await field.fill('111111 or 222222');
  await expect(bo.getByText('more than one code')).toBeVisible();
  await field.fill(`Come and play! ${link} See you at 8.`);
  await expect(field).toHaveValue(code);
  await field.press('Enter');
  await expect(ada.getByRole('toolbar')).toBeVisible();

  await open(cy, link);
  await cy.getByLabel('Your name').fill('Cy');
  await button(cy, 'Watch').click();
  await expect(cy.getByText('You are watching.')).toBeVisible();
  const { ended } = await post(bo, `/api${new URL(ada.url()).pathname}/resign`);
  for (const page of [ada, bo]) {
    await post(page, '/api/connect-four/join', { gameCode: ended.replayGameCode });
  }
  for (const page of [cy, ada]) {
    await expect(page.getByRole('img', { name: '1 win' })).toBeVisible();
  }
  await button(ada, 'Turn watching off').click();
  await expect(cy.getByRole('heading', { name: 'No watchers' })).toBeVisible();
});

test('a cancelled game’s invite and code say so', async ({ visitor }) => {
  const [ada, bo] = await visitors(visitor, 2);
  const link = await createGame(ada);
  await button(ada, 'Cancel game').click();
  await expect(ada).toHaveURL(/online$/);

  await open(bo, link);
  await expect(bo.getByText('No game has this code.')).toBeVisible();
  await bo.getByRole('link', { name: 'Enter a code' }).click();
  await bo.getByLabel('Game code').fill(link.slice(-6));
  await button(bo, 'Join game').click();
  await expect(bo.getByLabel('Game code')).toHaveAttribute('aria-invalid', 'true');
});

test('a draw, seen by a watcher too, and a rematch that is declined', async ({ visitor }) => {
  const [ada, bo, watcher] = await visitors(visitor, 3);
  await startGame(ada, bo, { fieldSize: { x: 4, y: 4 }, moves: DRAW_4X4.slice(0, 14) });
  await open(watcher, ada.url());
  await expect(watcher.getByText('You are watching.')).toBeVisible();
  await play([ada, bo], DRAW_4X4.slice(14), 14);
  for (const page of [ada, bo, watcher]) {
    await expect(page.getByText('It’s a draw!')).toBeVisible();
  }

  await button(ada, 'Rematch').click();
  await button(bo, 'Decline').click();
  await expect(ada.getByText('Bo declined a rematch.')).toBeVisible();
  await post(bo, `/api${new URL(bo.url()).pathname}/chat`, { text: 'Another day' });
  await expect(ada.getByText('Another day')).toBeVisible();
});

test('an unplayed game is called off; leaving a begun one gives it to the opponent', async ({
  visitor,
}) => {
  const [ada, bo] = await visitors(visitor, 2);
  await startGame(ada, bo);
  await button(bo, 'Call off').click();
  await button(bo, 'Yes, call off').click();
  await expect(ada.getByText('Called off before both had played a disc.')).toBeVisible();

  await startGame(ada, bo, { moves: [3, 3] });
  await button(bo, 'Leave game').click();
  await button(bo, 'Leave').click();

  await expect(ada.getByText('You win!')).toBeVisible();
  await expect(ada.getByText('Bo has left the game.')).toBeVisible();
  await expect(bo.getByText('You left the game.')).toBeVisible();
});

test('a disc falls before the server answers, and is taken back when refused', async ({
  visitor,
}) => {
  const [ada, bo] = await visitors(visitor, 2);
  await startGame(ada, bo);
  const held = new Promise((resolve) => ada.route('**/drop', resolve));

  await column(ada, 3).click();
  await expect(discs(ada)).toHaveCount(1);
  await (await held).continue({ postData: { column: 3, ply: 5 } });
  await expect(ada.getByText('The board has changed meanwhile.')).toBeVisible();
  await expect(discs(ada)).toHaveCount(0);
});

for (const [device, options] of Object.entries({
  phone: PHONE,
  desktop: { viewport: { width: 1280, height: 720 } },
})) {
  test(`the online screens pass axe and fit a ${device}`, async ({ visitor }) => {
    const [ada, bo] = await visitors(visitor, 2, options);
    const link = await createGame(ada);
    await expectAccessible(ada);
    await open(bo, link);
    await bo.getByLabel('Your name').fill('<img src=x>WWWWWWWWWWWWW');
    await expectAccessible(bo);
    await button(bo, 'Join game').click();

    await expect(ada.getByRole('listitem').getByText('<img src=x>WWWWWWWWWWWWW')).toBeVisible();
    await prepareMoves([ada, bo], ada.url().split('/').at(-1), FIRST_WINS);
    await button(bo, 'Rematch').click();
    await expect(button(ada, 'Accept')).toBeVisible();
    await expectAccessible(ada);
  });
}
