import * as autobattler from './support/autobattler';
import { column, discs, FIRST_WINS, post } from './support/connect-four';
import { button, expect, expectAccessible, lanAddress, open, test } from './support/fixtures';
import * as match3 from './support/match3';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di'];
const DESKTOP = { viewport: { width: 900, height: 600 } };
const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };

const heading = (page, name) => page.getByRole('heading', { name });
const each = (pages, action) => Promise.all(pages.map(action));

function get(page, path) {
  return page.evaluate(async (url) => (await fetch(url)).json(), path);
}

test('four friends go from one link through three games to the podium', async ({
  visitor,
  newServer,
}) => {
  test.slow();
  const server = await newServer().start();
  const options = { baseURL: lanAddress(server), reducedMotion: 'reduce' };
  const pages = await each([DESKTOP, PHONE, DESKTOP, PHONE], (size) =>
    visitor({ ...size, ...options }),
  );
  const [ada, bo, cy, di] = pages;
  const earned = Object.fromEntries(NAMES.map((name) => [name, 0]));
  let party;
  const roundOf = async (page) => (await get(page, `/api/parties/${party.id}`)).round;

  async function startRound(game, choices = {}) {
    await ada.getByRole('radio', { name: game }).check();
    for (const [label, index] of Object.entries(choices)) {
      await ada.getByRole('combobox', { name: label }).selectOption({ index });
    }
    await expect(heading(bo, game).last()).toBeVisible();
    await button(ada, 'Start the round').click();
  }

  async function expectResult(number) {
    await each(pages, (page) => expect(heading(page, `Result of round ${number}`)).toBeVisible());
    for (const { name, points } of (await roundOf(ada)).standings) {
      expect(points).toBeGreaterThanOrEqual(5);
      earned[name] += points;
    }
  }

  await test.step('one link, and one name each', async () => {
    await open(ada, '/');
    await ada.getByRole('link', { name: 'Play with friends' }).click();
    await ada.getByLabel('Your name').fill('Ada');
    await button(ada, 'Open a party').click();
    const link = await ada.getByRole('textbox', { name: 'Invite link' }).inputValue();
    const code = link.slice(-6);
    await each([bo, cy], (page) => open(page, link));
    await open(di, '/');
    await di.getByLabel('Got a code?').fill(code);
    await each([bo, cy, di], (page) =>
      expect(page.getByText('One player is there.')).toBeVisible(),
    );

    for (const page of [bo, cy, di]) {
      await page.getByLabel('Your name').fill(NAMES[pages.indexOf(page)]);
      await button(page, 'Join the party').click();
      await button(page, 'I’m ready').click();
    }
    await expect(ada.getByText('3 of 3 ready')).toBeVisible();
    await bo.getByLabel('Your message').fill('Good luck');
    await button(bo, 'Send').click();
    await expect(cy.getByText('Bo Good luck')).toBeVisible();
    await expectAccessible(ada);
    party = await post(ada, '/api/parties/join', { code });
  });

  await test.step('Connect Four, with a server that is killed in the first game', async () => {
    await startRound('Connect Four', { Clock: 2 });
    await expect.poll(() => roundOf(ada)).not.toBeNull();
    const games = await each(pages, async (page) => {
      const path = `/api/connect-four/games/${(await roundOf(page)).matchId}`;
      return { page, path, ...(await get(page, path)) };
    });
    // By the API, since a first disc is due within 30 s, however slowly four pages load.
    for (const { page, path, you } of games.toSorted((a, b) => a.you - b.you)) {
      await post(page, `${path}/drop`, { column: FIRST_WINS[you - 1], ply: you - 1 });
    }
    await each(pages, (page) => expect(discs(page)).toHaveCount(2));
    await server.stop('SIGKILL');
    await server.start();

    await each(games, async ({ page, you }) => {
      for (let ply = you + 1; ply < FIRST_WINS.length; ply += 2) {
        await expect(discs(page)).toHaveCount(ply);
        await column(page, FIRST_WINS[ply]).click();
      }
    });
    // In the other two pairings, whoever is later in the alphabet resigns.
    let played = games.map(({ id }) => id);
    for (let pairing = 2; pairing <= 3; pairing++) {
      const idsNow = () => each(pages, async (page) => (await roundOf(page)).matchId);
      await expect
        .poll(async () => (await idsNow()).every((id) => id && !played.includes(id)))
        .toBe(true);
      played = await idsNow();
      for (const id of new Set(played)) {
        await post(pages[played.lastIndexOf(id)], `/api/connect-four/games/${id}/resign`);
      }
    }
    await expectResult(1);
  });

  await test.step('Match-3, with a reload', async () => {
    const opening = pages.map((page) => match3.attemptAfter(page, () => undefined));
    await startRound('Match-3', { Level: 1 });
    const attempts = await Promise.all(opening);
    expect(new Set(attempts.map(({ seed }) => seed)).size).toBe(1);

    await match3.playMoves(bo, attempts[1], ['tap'], 0, 1);
    await expect(ada.getByRole('listitem').filter({ hasText: /Bo\s*[1-9]/ })).toBeVisible();
    await bo.reload();
    await match3.playMoves(bo, attempts[1], ['tap'], 1);
    await each([ada, cy, di], async (page) => {
      await button(page, 'Pause').click();
      await button(page, 'Give up').click();
      await page
        .getByRole('dialog', { name: 'Give up?' })
        .getByRole('button', { name: 'Give up' })
        .click();
    });
    await expectResult(2);
    expect((await roundOf(ada)).standings.map(({ place }) => place)).toEqual([1, 2, 2, 2]);
  });

  await test.step('the auto-battler, at one table, until the host ends it', async () => {
    await di.getByRole('link', { name: /^Profile/ }).click();
    await expect(heading(di, 'Result of round 2')).toBeHidden();
    await startRound('Hex Cauldron');
    await expect(autobattler.round(di)).toBeVisible();
    await expect(autobattler.round(cy)).toBeVisible();
    await cy.goBack();
    await cy.getByRole('link', { name: 'Back to your game' }).click();
    // Ada buys nothing, and so is sure to lose life.
    await each([bo, cy, di], (page) => autobattler.shopCards(page).first().click());
    await each(pages, (page) => page.getByRole('button', { name: /^Ready/ }).click());
    await each(pages, (page) => expect(autobattler.round(page)).not.toHaveText('Round 1-1'));
    await ada.getByRole('button', { name: /^Party/ }).click();
    await button(ada, 'End the round').click();
    await button(ada, 'End it now').click();
    await expectResult(3);
  });

  await test.step('the podium, also for somebody who was not there', async () => {
    await button(ada, 'End the evening on the podium').click();
    await each(pages, (page) => expect(page.getByText('After 3 rounds')).toBeVisible());
    const { podium } = await get(ada, `/api/parties/${party.id}`);
    const outsider = await visitor({ ...PHONE, ...options });
    await open(outsider, podium.path);
    for (const [name, points] of Object.entries(earned)) {
      await expect(outsider.getByRole('listitem').filter({ hasText: name })).toContainText(
        `${points} points`,
      );
    }
    await expectAccessible(outsider);
  });
});
