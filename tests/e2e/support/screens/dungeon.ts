import { BLUEPRINT_IDS } from '@/lib/games/dungeon/content/blueprints';
import { growBag, MAX_EXTENSIONS } from '@/lib/games/dungeon/rules/items/bag';
import { enterFloor } from '@/lib/games/dungeon/rules/run';
import { addPartner, openScene, openSharedScene, sceneAt } from '@/scripts/dungeon/scenes';
import { weapon } from '@/tests/lib/games/dungeon/arena';
import { fingersOn, named, saved } from '../dungeon';
import { button, expect, open, setHidden } from '../fixtures';
import { expectUsable, SMALL_SCREENS, stayWindowed } from '../layout';

const close = (page) => button(page, 'Schließen').tap();

/** Beside the camp's merchant, with as much on screen as a hero can have. */
function richScene() {
  const scene = sceneAt(0);
  const { hero, world } = scene;
  Object.assign(hero, world.level.merchant, { hands: [weapon('repeater'), weapon('sword')] });
  hero.profile = {
    ...hero.profile,
    souls: 250,
    blueprints: [...BLUEPRINT_IDS],
    extensions: MAX_EXTENSIONS,
  };
  growBag(hero);
  hero.bag[2] = weapon('pistol');
  return scene;
}

export async function walkDungeon(page, newVisitor) {
  await stayWindowed(page);
  await walkAlone(page);
  const guest = await newVisitor();
  await stayWindowed(guest);
  await walkUnread(guest);
  await walkTogether(page, guest);
}

async function walkUnread(page) {
  await page.route('**/api/saves/dungeon', (route) => route.abort());
  await open(page, '/dungeon');
  await expect(page.getByText('ließ sich nicht laden')).toBeVisible();
  await expectUsable(page, 'dungeon menu with an unread save');
  await page.unroute('**/api/saves/dungeon');
  await open(page, '/dungeon/coop/join');
  await expectUsable(page, 'dungeon joining');
}

async function walkAlone(page) {
  await openScene(page, richScene());
  await named(page, /^Benutzen: /).tap({ trial: true });
  await expectUsable(page, 'dungeon camp');
  await named(page, /^Benutzen: /).tap();
  await named(page, /^Pistole für/).tap();
  await expectUsable(page, 'dungeon merchant');
  await close(page);

  await button(page, 'Inventar').tap();
  await named(page, /^Feld 3:/).tap();
  await expectUsable(page, 'dungeon inventory');
  for (const size of SMALL_SCREENS.toReversed()) {
    await page.setViewportSize(size);
    await expect(page.getByRole('row').first()).toBeInViewport({ ratio: 0.9 });
  }
  await close(page);

  await named(page, /^Karte: /).tap();
  await expectUsable(page, 'dungeon map');
  await close(page);
  await button(page, 'Pause').tap();
  await page.getByText('Tasten', { exact: true }).tap();
  await expectUsable(page, 'dungeon pause');
  await button(page, 'Speichern und ins Menü').tap();
  await expect(named(page, /^Weiter: /)).toBeVisible();
  await expectUsable(page, 'dungeon menu');
  for (const size of SMALL_SCREENS.toReversed()) {
    await page.setViewportSize(size);
    await expect(page.getByRole('link', { name: 'Zu zweit spielen' })).toBeInViewport({ ratio: 1 });
  }
  await named(page, /^Kodex/).tap();
  await expectUsable(page, 'dungeon codex');

  await open(page, '/dungeon/coop');
  await button(page, 'Raum eröffnen').tap({ trial: true });
  await expectUsable(page, 'dungeon co-op menu');
  await button(page, 'Raum eröffnen').tap();
  await button(page, 'Schon mal vorgehen').tap({ trial: true });
  await expectUsable(page, 'dungeon lobby');
}

async function walkTogether(host, guest) {
  const scene = richScene();
  enterFloor(scene.world, 1);
  Object.assign(scene.world.run.floor, { monsters: [], drops: [] });
  scene.hero.curses = ['clamour'];
  addPartner(scene);
  await openSharedScene(host, guest, scene);
  await expectUsable(host, 'dungeon floor');
  await named(guest, 'Jetzt ausrüsten').tap();
  await expect(named(guest, /^Nachladen: Repetierer/)).toBeVisible();
  // With the guest's gun gone, the choice of a perk takes the place of the host's find.
  await named(host, 'Wähle eine Gabe').tap();
  await expect(host.getByRole('dialog')).toContainText('Verflucht: Getöse');
  await button(host, 'Später').tap({ trial: true });
  await expectUsable(host, 'dungeon perks');
  await button(host, 'Später').tap();

  // A press on a stick names no spot, so the mark falls on the hero.
  const fingers = await fingersOn(host);
  await fingers('Start', [20, 480]);
  await fingers('End');
  await named(host, /^Markieren/).tap();
  await expect.poll(async () => (await saved(host, 'coop-')).run.heroes[0].ping).not.toBeNull();
  const { x, y, ping } = (await saved(host, 'coop-')).run.heroes[0];
  expect(ping).toMatchObject({ x, y });

  await setHidden(guest, true);
  await button(host, 'Allein weiterspielen').tap({ trial: true });
  await expectUsable(host, 'dungeon waiting');

  scene.world.run.status = 'lost';
  await openSharedScene(host, guest, scene);
  await button(host, 'Zurück ins Lager').tap({ trial: true });
  await expectUsable(host, 'dungeon death');
  await expect(guest.getByRole('dialog').getByRole('button').filter({ hasText: /./ })).toHaveText([
    'Speichern und ins Menü',
  ]);
}
