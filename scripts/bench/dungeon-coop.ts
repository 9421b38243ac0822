import type { Browser } from '@playwright/test';
import { range } from '../../lib/engine/math';
import type { MonsterId } from '../../lib/games/dungeon/content/monsters';
import { THEMES } from '../../lib/games/dungeon/content/themes';
import { GUEST, newCoopSave } from '../../lib/games/dungeon/coop/coop-save';
import { themeAt } from '../../lib/games/dungeon/rules/depth';
import { Button, quantise } from '../../lib/games/dungeon/rules/input';
import { MAX_HEALTH } from '../../lib/games/dungeon/rules/items/bag';
import { newProfile } from '../../lib/games/dungeon/rules/run';
import { Duet, playTenMinutes } from '../dungeon/duet';
import { Network } from '../dungeon/network';
import {
  addPartner,
  bossScene,
  busiestScene,
  circleAndFire,
  openSharedScene,
  type Scene,
  sceneAt,
} from '../dungeon/scenes';
import { timeFrames } from './frames';
import { atMost, figure, percentile, type Row } from './row';

const BOSSES = [5, 10, 15, 20].flatMap((depth) =>
  THEMES[themeAt(depth)].bosses.map((boss) => [depth, boss] as const),
);
const FIGHT_SECONDS = { simulated: 60, inBrowser: 12 };
/** What Ably adds to a message's size: the sender's id. */
const CLIENT_ID_BYTES = 36;

export async function coopRows(browser: Browser, url: string): Promise<Row[]> {
  return [
    inputDelay(),
    ...tenMinutes(),
    idleRate(),
    ...bossFights(),
    ...(await inBrowsers(browser, url)),
  ];
}

function joinedIn({ world }: Scene): Network {
  const network = new Network({ run: world.run, bases: [] });
  network.wait(4);
  return network;
}

/** A boss in its last phase who lasts, against two heroes. */
function longFight(depth: number, type?: MonsterId): Scene {
  const scene = bossScene(depth, type);
  for (const boss of scene.world.run.floor.monsters) {
    boss.maxHealth *= 20;
    boss.health *= 20;
  }
  addPartner(scene);
  return scene;
}

/** The slowest of twenty steps, rolls and shots each, from rest. A frame is drawn after each tick. */
function inputDelay(): Row {
  const scene = sceneAt(0);
  scene.hero.hands = bossScene(5).hero.hands;
  addPartner(scene);
  const network = joinedIn(scene);
  const shown = () => {
    const run = network.guest.world?.run;
    return `${run?.heroes[GUEST]?.x.toFixed(3)} ${run?.floor.heroBullets.length}`;
  };
  const delays = range(60).map((trial) => {
    const buttons = [0, Button.roll, Button.attack][trial % 3] ?? 0;
    const way = trial % 6 < 3 ? -1 : 1;
    const guest = quantise(buttons === Button.attack ? 0 : way, 0, 0, buttons);
    network.wait(3);
    const before = shown();
    let frames = 0;
    for (; frames < 60 && shown() === before; frames++) {
      network.wait(0, { guest });
    }
    return frames;
  });
  return atMost(
    1,
    "co-op: until the guest's own input shows, at worst",
    Math.max(...delays),
    'frames',
  );
}

function tenMinutes(): Row[] {
  const network = new Network(newCoopSave(1, 'easy', false, newProfile()));
  const { corrections } = playTenMinutes(network);
  const times = network.published.map(({ at }) => at);
  const bySecond = times.map(
    (at, index) => times.slice(index, index + 99).filter((next) => next - at < 999).length,
  );
  return [
    atMost(
      0.25,
      'co-op: position corrections in ten minutes: p95',
      percentile(corrections, 95),
      'tiles',
    ),
    atMost(
      20,
      'co-op: publishes per room in the busiest second',
      Math.max(...bySecond),
      'per second',
    ),
    figure('the same: mean', times.length / (network.now / 1000), 'per second'),
  ];
}

function idleRate(): Row {
  const network = joinedIn(sceneAt(0));
  network.published.length = 0;
  network.wait(60);
  return atMost(3, 'the same while both stand still', network.published.length / 60, 'per second');
}

function bossFights(): Row[] {
  const busiest = busiestScene();
  addPartner(busiest);
  const fights = [...BOSSES.map(([depth, boss]) => longFight(depth, boss)), busiest].map(
    (scene) => {
      const duet = new Duet(joinedIn(scene));
      duet.network.published.length = 0;
      for (const _ of range(2 * FIGHT_SECONDS.simulated)) {
        for (const hero of duet.network.host.world.run.heroes) {
          hero.health = MAX_HEALTH;
        }
        duet.play(0.5);
      }
      return duet;
    },
  );
  const worst = (measure: (duet: Duet) => number) => Math.max(...fights.map(measure));
  const sizes = ({ network }: Duet) =>
    network.published.map(({ bytes }) => (bytes + CLIENT_ID_BYTES) / 1024);
  return [
    atMost(
      5,
      'co-op: message size against the worst boss: p99',
      worst((duet) => percentile(sizes(duet), 99)),
      'KiB',
    ),
    atMost(
      0.25,
      'co-op: position corrections against the worst boss: p95',
      worst((duet) => percentile(duet.corrections, 95)),
      'tiles',
    ),
    figure(
      'the same: the largest',
      worst((duet) => Math.max(...duet.corrections)),
      'tiles',
    ),
  ];
}

/** Both circle the last boss, firing, through Ably's SDK and the local relay. */
async function inBrowsers(browser: Browser, baseURL: string): Promise<Row[]> {
  const visit = () =>
    browser.newPage({ serviceWorkers: 'block', baseURL, viewport: { width: 960, height: 540 } });
  const both = [await visit(), await visit()] as const;
  const sent: number[] = [];
  for (const page of both) {
    await page.addInitScript('window.RTCPeerConnection = undefined');
    page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => {
        const data: string | undefined = JSON.parse(String(payload)).messages?.[0].data;
        sent.push(...(data ? [(data.length + CLIENT_ID_BYTES) / 1024] : []));
      }),
    );
  }
  const timers = await Promise.all(both.map(timeFrames));
  const scene = longFight(20);
  for (const hero of scene.world.run.heroes) {
    hero.safeUntil = 1_000_000;
  }
  await openSharedScene(...both, scene);

  sent.length = 0;
  const start = performance.now();
  const [hostFrames = [], guestFrames = []] = await Promise.all(
    both.map((page, index) => timers[index]?.(() => circleAndFire(page, FIGHT_SECONDS.inBrowser))),
  );
  const rate = sent.length / ((performance.now() - start) / 1000);
  await Promise.all(both.map((page) => page.close()));
  return [
    atMost(20, 'co-op in two browsers: publishes in a boss fight', rate, 'per second'),
    atMost(5, 'the same: message size, p99', percentile(sent, 99), 'KiB'),
    figure("the same: the host's script per frame, p95", percentile(hostFrames, 95), 'ms'),
    figure("the same: the guest's script per frame, p95", percentile(guestFrames, 95), 'ms'),
  ];
}
