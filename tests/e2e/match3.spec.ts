import { playByBot } from '../../lib/games/match3/rules/bot';
import { boardAtRest, cellButton } from '../../scripts/match3/board-page';
import { editDatabase } from '../../scripts/support/database';
import { callApi } from './support/account';
import {
  button,
  expect,
  expectAccessible,
  lanAddress,
  open,
  PHONE,
  setHidden,
  test,
} from './support/fixtures';
import {
  askForHint,
  attemptAfter,
  boardLabels,
  CALM,
  expectMovesLeft,
  HANDS,
  playMoves,
  SMALL,
} from './support/match3';

const points = (score, locale = 'en') => score.toLocaleString(locale);

test('two levels won, by mouse and by touch, keep their stars and rank over a restart', async ({
  visitor,
  newServer,
}) => {
  const server = newServer();
  // Each hand gets two moves; more would show nothing new. The levels give two and three stars.
  await editDatabase(server, [
    "update match3.match3_objectives set type = 'moves', operator = '>=', target = 4 where position = 0",
    'delete from match3.match3_objectives where position > 0 and level_id <= 2',
    'update match3.match3_levels set move_limit = 6, two_star_score = 1, three_star_score = case id when 1 then 999999 else 1 end',
  ]);
  await server.start();
  const desktop = await visitor({ ...SMALL, baseURL: lanAddress(server) });
  await open(desktop, '/');
  const first = await attemptAfter(desktop, () =>
    desktop.getByRole('link', { name: 'Match-3', exact: true }).click(),
  );
  await expect(desktop.getByRole('heading', { level: 1 })).toHaveText(
    'Jewel Master · 1 of 30 The Beginning',
  );
  await expect(desktop.getByRole('region', { name: 'Your goal' })).toContainText('Use 4 moves');
  await expect(desktop.getByText('Swap two neighbours')).toBeVisible();
  await playMoves(desktop, first, ['drag', 'click']);
  const won = desktop.getByRole('dialog', { name: 'Level won!' });
  await expect(won.getByRole('img', { name: `${first.stars} of 3 stars` })).toBeVisible();
  await expect(won).toContainText(`Rank 1 in this campaign, with ${first.stars} star`);
  await expectAccessible(desktop);

  const storageState = await desktop.context().storageState();
  await desktop.close();
  const phone = await visitor({
    ...PHONE,
    ...CALM,
    baseURL: lanAddress(server),
    storageState,
    locale: 'de-DE',
  });
  const second = await attemptAfter(phone, () => phone.goto('/match3'));
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText(
    'Juwelen-Meister · 2 von 30 Erste Herausforderung',
  );
  await expectAccessible(phone);
  await playMoves(phone, second, ['swipe', 'tap']);
  await expect(phone.getByRole('dialog', { name: 'Geschafft!' })).toContainText('Platz 1');

  await server.stop();
  await server.start();
  await phone.getByRole('link', { name: 'Karte' }).tap();
  await expect(button(phone, `Level 1: Der Anfang, ${first.stars} von 3 Sternen`)).toBeVisible();
  await expect(
    button(phone, `Level 2: Erste Herausforderung, ${second.stars} von 3 Sternen`),
  ).toBeVisible();
  await expect(button(phone, 'Level 4: Vier in einer Reihe, gesperrt')).toBeVisible();
  await expectAccessible(phone);
  await button(phone, 'Bestenliste').tap();
  await expect(
    phone.getByRole('listitem').filter({ hasText: '(du)' }).locator('> span'),
  ).toHaveText([
    '1',
    /\(du\)$/,
    `${points(first.score + second.score, 'de')} ${first.stars + second.stars} Sterne`,
  ]);
  await expectAccessible(phone);
});

test('the fifth win opens a chest, whose hammer and extra moves win the next level', async ({
  visitor,
  newServer,
}) => {
  const server = newServer();
  // One move wins each of the first five levels. The sixth needs two, and allows one.
  await editDatabase(server, [
    "update match3.match3_objectives set type = 'moves', subject = null, operator = '>=', target = 1 + level_id / 6 where level_id <= 6",
    'delete from match3.match3_objectives where position > 0',
    'update match3.match3_levels set move_limit = 1, two_star_score = 1, three_star_score = 1',
  ]);
  await server.start();
  const page = await visitor({ ...PHONE, ...CALM, baseURL: lanAddress(server) });
  await open(page, '/');
  await callApi(page, '/api/guest', {});
  for (const level of [1, 2, 3, 4]) {
    const path = `/api/match3/campaigns/1/levels/${level}`;
    const { attemptId, stage, seed } = await callApi(page, `${path}/attempts`, {});
    await callApi(page, `${path}/progress`, {
      attemptId,
      moves: playByBot(stage.level, seed).moves,
    });
  }
  await playMoves(page, await attemptAfter(page, () => page.goto('/match3')), ['tap']);
  await button(page, 'Open the chest').tap();
  await expect(page.getByRole('dialog', { name: 'Chest 1' })).toContainText('added to your stock');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await attemptAfter(page, () => button(page, 'Next level').tap());

  async function takeHint() {
    await boardAtRest(page);
    await HANDS.tap(page, await askForHint(page));
  }
  await boardAtRest(page);
  await button(page, 'Hammer: 2').tap();
  await Promise.all([page.waitForResponse('**/moves'), cellButton(page, { x: 3, y: 0 }).tap()]);
  await page.reload();
  await expect(button(page, 'Hammer: 1')).toBeVisible();
  await takeHint();
  await button(page, 'Go on with three more moves').tap();
  await expectMovesLeft(page, 3);
  await takeHint();
  await expect(page.getByRole('dialog', { name: 'Level won!' })).toContainText('Won with boosters');
  await page.getByRole('link', { name: 'Map' }).tap();
  await expect(page.getByRole('button', { name: /Hammer: 1.*Three more moves: 0/ })).toBeVisible();
});

test('a challenge link gives a friend the same board, and each sees the other score', async ({
  visitor,
}) => {
  const [host, friend] = [
    await visitor({ ...SMALL, ...CALM }),
    await visitor({ ...PHONE, ...CALM }),
  ];
  await host.goto('/match3/map');
  await host.getByRole('link', { name: 'Coral Reef' }).click();
  await host.getByRole('button', { name: /^Level 1: On the Beach/ }).click();
  await button(host, 'Play against a friend').click();
  await friend.goto(await host.getByRole('textbox', { name: 'Invite link' }).inputValue());
  await expect(host.getByText('Someone else is here now')).toBeVisible();
  await friend.getByLabel('Your name').fill('Bo');
  await expectAccessible(friend);

  const [mine, theirs] = [
    await attemptAfter(host, () => button(host, 'Play').click()),
    await attemptAfter(friend, () => button(friend, 'Play').tap()),
  ];
  await Promise.all([boardAtRest(host), boardAtRest(friend)]);
  expect(await boardLabels(friend)).toEqual(await boardLabels(host));
  await Promise.all([
    playMoves(host, mine, ['keys'], 0, 2),
    playMoves(friend, theirs, ['tap'], 0, 1),
  ]);

  const scoreOf = async (page) => {
    await boardAtRest(page);
    return (await page.getByText(/^Score [\d,]+$/).textContent()).split(' ')[1];
  };
  await expect(friend.getByRole('list', { name: 'Rivals' })).toContainText(
    `playing, move 3 ${await scoreOf(host)}`,
  );
  await expect(host.getByRole('list', { name: 'Rivals' })).toContainText(
    `playing, move 2 ${await scoreOf(friend)}`,
  );

  await expect(friend.getByRole('list', { name: 'Rivals' }).getByRole('listitem')).toHaveCount(1);

  await friend.reload();
  await expectMovesLeft(friend, theirs.stage.level.moveLimit - 1);
  await host.keyboard.press('Escape');
  await button(host, 'Give up').click();
  await button(host.getByRole('dialog', { name: 'Give up?' }), 'Give up').click();
  await expect(button(host, 'Play again, unranked')).toBeVisible();
  await expect(friend.getByRole('list', { name: 'Rivals' })).toContainText('not won');
});

test('reloads, an outage, a clock, a loss and the last level', async ({ visitor, newServer }) => {
  const server = newServer();
  // The first campaign shrinks to a level won by its third move and a timed one that none can win.
  // The second shrinks to a level won by any move.
  await editDatabase(server, [
    'delete from match3.match3_levels where id not in (1, 2, 31)',
    "update match3.match3_objectives set type = 'moves', subject = null, target = case level_id when 1 then 3 else 1 end",
    "update match3.match3_objectives set type = 'score', operator = '>=', target = 9999999 where level_id = 2",
    'update match3.match3_levels set move_limit = 3, time_limit = case id when 2 then 20 end',
  ]);
  await server.start();
  const page = await visitor({ ...SMALL, ...CALM, baseURL: lanAddress(server) });
  const dialog = (name) => page.getByRole('dialog', { name });

  await test.step('a win is not claimed after a restart elsewhere', async () => {
    const attempt = await attemptAfter(page, () => page.goto('/match3'));
    const { attemptId } = attempt;
    await callApi(page, '/api/match3/campaigns/1/levels/1/progress', { attemptId, moves: [] });
    await playMoves(page, attempt, ['click']);
    await expect(dialog('Already ended')).toContainText('first result stands:0 points');
    await expect(button(page, 'Next level')).toBeHidden();
  });

  await test.step('P pauses and resumes, and a reload continues this attempt', async () => {
    const attempt = await attemptAfter(page, () => button(page, 'Try again').click());
    await playMoves(page, attempt, ['click'], 0, 2);
    const labels = await boardLabels(page);
    await page.keyboard.press('p');
    await expect(dialog('Paused')).toBeVisible();
    await page.keyboard.press('p');
    await expect(dialog('Paused')).toBeHidden();
    // As another tab would.
    const other = '/api/match3/campaigns/2/levels/31';
    const { attemptId } = await callApi(page, `${other}/attempts`, {});
    await callApi(page, `${other}/progress`, { attemptId, moves: [] });
    const resumed = await attemptAfter(page, () => page.reload());
    await expectMovesLeft(page, 1);
    expect(resumed.attemptId).toBe(attempt.attemptId);
    await expect.poll(() => boardLabels(page)).toEqual(labels);

    await page.context().setOffline(true);
    await playMoves(page, attempt, ['click'], 2);
  });

  await test.step('offline, the result waits and practice is offered', async () => {
    await expect(dialog('Level won!')).toContainText('will be sent later');
    await button(page, 'Next level').click();
    await button(page, 'Practise').click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Practice · unranked');
    await button(page, 'Show a hint').click();
    await expect(page.getByText(/^Hint: swap row/)).toBeAttached();
  });

  await test.step('the next visit hands the result in, and the clock stops while hidden', async () => {
    await page.goto('about:blank');
    await page.context().setOffline(false);
    await page.clock.install();
    const { stage, botMoves } = await attemptAfter(page, () => page.goto('/match3'));
    expect(stage.number).toBe(2);
    await expect(page.getByText('Time 0:20')).toBeVisible();
    await HANDS.click(page, botMoves[0]);
    await setHidden(page, true);
    await expect(dialog('Paused')).toBeVisible();
    await setHidden(page, false);
    const stoppedAt = await page.getByText(/^Time 0:/).textContent();
    await page.clock.runFor(2000);
    await expect(page.getByText(stoppedAt)).toBeVisible();

    await page.getByRole('radio', { name: 'Neon' }).check();
    await expectAccessible(page);
    await button(page, 'Keep playing').click();
    // A jump gives one frame, and a frame catches up on a quarter of a second.
    for (let jump = 0; jump < 80; jump++) {
      await page.clock.fastForward(250);
    }
    await expect(dialog('Time is up')).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('the last level ends its campaign', async () => {
    await page.getByRole('link', { name: 'Map' }).click();
    await expect(
      page.getByRole('button', { name: /^Level 1: The Beginning, [123] of 3 stars/ }),
    ).toBeVisible();
    await page.getByRole('link', { name: 'Coral Reef' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Coral Reef');
    await button(page, 'Skin').click();
    await expect(page.getByRole('radio', { name: 'Neon' })).toBeChecked();
    await button(page, 'Close').click();
    await page.getByRole('button', { name: /^Level 1: On the Beach/ }).click();
    const attempt = await attemptAfter(page, () =>
      page.getByRole('link', { name: 'Play' }).click(),
    );
    await playMoves(page, attempt, ['click']);
    await expect(dialog('Campaign finished!')).toContainText(`${points(attempt.score)} points`);
    await expect(dialog('Campaign finished!').getByRole('definition')).toHaveText([
      '1/1',
      `${attempt.stars}/3`,
      points(attempt.score),
    ]);
    await expect(page.getByRole('link', { name: /^Up next.*Jewel Master$/ })).toBeVisible();
  });

  await test.step('"No connection" goes when the connection is back', async () => {
    await page.context().setOffline(true);
    await button(page, 'Play on').click();
    await expect(page.getByRole('heading', { name: 'No connection' })).toBeVisible();
    await page.context().setOffline(false);
    await expect(page.getByRole('heading', { level: 1 })).toContainText('2 of 2');
  });
});
