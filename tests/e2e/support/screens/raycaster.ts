import { WEAPON_ORDER } from '@/lib/games/raycaster/content/weapons';
import { fingersOn, named } from '../dungeon';
import { button, expect, open, setHidden } from '../fixtures';
import { expectUsable, SMALL_SCREENS, stayWindowed } from '../layout';
import { chooseWorld, playElsewhere, worldAtExit, worldOf } from '../raycaster';

const dialog = (page, name) => page.getByRole('dialog', { name });
const close = (page) => button(page, 'Schließen').last().tap();

async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The plates let touches through, so only their boxes show that they hide a button. */
function platesOverButtons() {
  const boxes = (selector) =>
    [...document.querySelectorAll(`[data-action-screen] ${selector}`)].map((element) => [
      element.ariaLabel ?? element.querySelector('[aria-label]')?.ariaLabel,
      element.getBoundingClientRect(),
    ]);
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const beyond = ['the edge', new DOMRect(innerWidth, 0, 99, innerHeight)];
  return boxes(':not(button, p)[class*=plate]').flatMap(([plate, one]) =>
    [...boxes('button'), beyond]
      .filter(([, other]) => overlap(one, other))
      .map(([name]) => `${plate} lies over ${name}`),
  );
}

export async function walkRaycaster(page) {
  await stayWindowed(page);
  // As on an iPad.
  await page.addInitScript(() => delete Element.prototype.requestPointerLock);
  await walkMenus(page);
  await walkPlay(page);
  await walkEndings(page);
}

async function walkMenus(page) {
  await page.route('**/api/saves/raycaster', (route) => route.abort());
  await open(page, '/raycaster');
  await expect(page.getByText('ließ sich nicht laden')).toBeVisible();
  await expectUsable(page, 'raycaster menu with unread saves');
  await page.unroute('**/api/saves/raycaster');
  await button(page, 'Neues Spiel').tap();
  await expectUsable(page, 'raycaster new game');
  await close(page);
  await button(page, 'Optionen').tap();
  await expectUsable(page, 'raycaster options');
  await close(page);
}

async function walkPlay(page) {
  const world = worldAtExit(0);
  const keys = ['SILVER_KEY', 'GOLD_KEY'];
  Object.assign(world.state.player, { keys, weapons: WEAPON_ORDER, score: 123_450 });
  await button(page, 'Spielstände').tap();
  await chooseWorld(page, world);
  await expect(dialog(page, 'Pause')).toBeVisible();
  await expectUsable(page, 'raycaster pause');
  await button(dialog(page, 'Pause'), 'Spielstände').tap();
  await expectUsable(page, 'raycaster saves');
  await close(page);

  await button(page, 'Weiter').tap();
  await page.mouse.click(160, 200);
  await button(page, 'Schießen').tap({ trial: true });
  await expectUsable(page, 'raycaster play');
  for (const size of [{ width: 390, height: 664 }, ...SMALL_SCREENS.toReversed()]) {
    await page.setViewportSize(size);
    await expect
      .configure({ soft: true })
      .poll(() => page.evaluate(platesOverButtons), { timeout: 8000 })
      .toEqual([]);
  }

  // One thumb rests on the stick while the other taps.
  const fingers = await fingersOn(page);
  const thumb = await middleOf(page.locator('[data-stick=move]'));
  async function tapBeside(control) {
    await fingers('Start', thumb);
    await fingers('Start', thumb, await middleOf(control));
    await fingers('End');
  }
  const map = named(page, /^Karte\. /);
  await tapBeside(map);
  await expect(map).toHaveAttribute('aria-expanded', 'true');
  await expectUsable(page, 'raycaster map');
  await map.tap();
  await tapBeside(button(page, 'Pause'));
  await button(page, 'Weiter').tap();

  await playElsewhere(page, 777);
  await setHidden(page, true);
  await setHidden(page, false);
  await named(page, /^Den von hier behalten/).tap({ trial: true });
  await expectUsable(page, 'raycaster clash');
  await named(page, /^Den von hier behalten/).tap();
  await button(page, 'Weiter').tap();
}

async function walkEndings(page) {
  // At this size, "Main menu" opens under the finger that is still on "Use".
  await page.setViewportSize({ width: 844, height: 340 });
  await button(page, 'Benutzen').tap({ trial: true });
  const fingers = await fingersOn(page);
  await fingers('Start', await middleOf(button(page, 'Benutzen')));
  await expect(dialog(page, 'Level 1 geschafft')).toBeVisible();
  await fingers('End');
  await button(page, 'Hauptmenü').tap({ trial: true });
  await expectUsable(page, 'raycaster level cleared');
  await button(page, 'Hauptmenü').tap();
  await expectUsable(page, 'raycaster menu');

  const fallen = worldOf(0, 0);
  fallen.state.outcome = 'dead';
  await button(page, 'Spielstände').tap();
  await chooseWorld(page, fallen);
  await expect(dialog(page, 'Spiel behalten?')).toBeVisible();
  await expectUsable(page, 'raycaster replacing');
  await button(page, 'Verwerfen').tap();
  await button(page, 'Noch einmal').tap({ trial: true });
  await expectUsable(page, 'raycaster death');

  const finished = worldAtExit(6);
  finished.state.outcome = 'won';
  await button(page, 'Spielstände').tap();
  await chooseWorld(page, finished);
  await button(dialog(page, 'Der Tag bricht an'), 'Hauptmenü').tap({ trial: true });
  await expectUsable(page, 'raycaster ending');
}
