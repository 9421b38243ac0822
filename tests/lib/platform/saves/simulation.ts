import { setImmediate } from 'node:timers/promises';
import { expect, vi } from 'vitest';
import { createRandom } from '@/lib/engine/random';
import { puzzleSave, withProgress } from '@/lib/games/connect-four/puzzle-save';
import { BLUEPRINT_IDS } from '@/lib/games/dungeon/content/blueprints';
import { newProfile, startRun } from '@/lib/games/dungeon/rules/run';
import { FIRST_SAVE, soloSave } from '@/lib/games/dungeon/solo-save';
import { SaveSlot } from '@/lib/platform/browser/save-slot';
import { RUNS_SET_ASIDE } from '@/lib/platform/retention';
import { HOUR, SECOND } from '@/lib/platform/time';
import { stubPage } from '../../../support/browser';
import { Browser, Network, Tab } from './simulated-browser';

const STEPS = 160;
const SAVED_UP = 5000;
/** Less than a new guest has, so that no balance stops at 0 and the total is known exactly. */
const MOST_SPENT = 40;
const SAVES = '/api/saves/dungeon';

const camp = startRun(1, 'easy', [newProfile()]).run;
/** Only the tick tells these runs apart. */
const RUN = JSON.parse(JSON.stringify({ ...camp, floor: { ...camp.floor, offers: [] } }));

/**
 * One player on three devices with up to two tabs each. They play, go offline, crash, get slow or
 * lost answers, sign in and swap runs, in an order that the seed decides.
 */
export async function simulate(seed, site) {
  stubPage();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  const evening = new Evening(seed, site);
  await evening.signUp();
  for (let step = 0; step < STEPS; step++) {
    await evening.step();
  }
  await evening.comeTogether();
  await evening.check();
  vi.clearAllTimers();
  return evening.counts;
}

class Evening {
  earned = { souls: SAVED_UP, spent: 0, blueprints: new Set(), depth: 0, puzzles: new Set() };
  /** The ticks of the runs that nobody has played on from, or ended. None of these may vanish. */
  latestRuns = new Set();
  ticks = 0;
  counts = { saves: 0, crashes: 0, lost: 0, signIns: 0, swaps: 0, setAside: 0 };

  constructor(seed, site) {
    this.random = createRandom(seed, 'simulation');
    this.credentials = { name: `Player ${seed}`, password: 'correct horse' };
    this.network = new Network(site);
    this.browsers = [0, -2 * HOUR, HOUR].map((error) => new Browser(this.network, error));
  }

  /** The first device has the account, and the others start as strangers. */
  async signUp() {
    const tab = this.openTab(this.browsers[0]);
    await this.calm();
    tab.request('POST', '/api/account/sign-up', { body: this.credentials });
    await this.calm();
    tab.arrive();
    tab.dungeon.save({ ...FIRST_SAVE, profile: { ...newProfile(), souls: SAVED_UP } });
    await this.calm();
  }

  openTab(browser) {
    const tab = new Tab(browser);
    tab.open().then(async () => {
      const slotOf = (format) => {
        const slot = new SaveSlot(
          format,
          tab.life.signal,
          Promise.resolve(tab.device.scope(format.game)),
        );
        slot.follower = { onMerge() {} };
        return slot;
      };
      const [dungeon, puzzles] = [slotOf(soloSave), slotOf(puzzleSave)];
      await Promise.all([dungeon.load(), puzzles.load()]);
      Object.assign(tab, { dungeon, puzzles });
    });
    return tab;
  }

  async step() {
    const { random, network, counts } = this;
    const browser = random.pick(this.browsers);
    const tab = browser.tabs.length > 0 && random.pick(browser.tabs);
    const playing = tab?.dungeon && tab;
    const packet = network.packets.length > 0 && random.pick(network.packets);
    const actions = [
      [14, playing, () => this.play(tab)],
      [5, playing, () => [tab.dungeon, tab.puzzles].map((slot) => slot.flush())],
      [3, playing, () => [tab.device.catchUp(), tab.dungeon.sync(), tab.puzzles.sync()]],
      [8, browser.tabs.length < 2, () => this.openTab(browser)],
      [2, tab, () => this.close(tab)],
      [2, true, () => Object.assign(browser, { isOnline: random.between(0, 1) < 0.6 })],
      [2, playing, () => [counts.signIns++, tab.signIn(this.credentials)]],
      [1, playing, () => void this.swap(tab)],
      [14, packet, () => network.advance(packet)],
      [5, packet, () => this.deliverAll(browser)],
      [2, packet, () => [counts.lost++, network.lose(packet)]],
      [2, packet, () => network.timeOut(packet)],
      [8, browser.transactions.length > 0, () => this.storeSome(browser)],
      [3, true, () => vi.advanceTimersByTime(random.between(0, 12 * SECOND))],
    ].flatMap(([weight, isPossible, action]) => (isPossible ? Array(weight).fill(action) : []));
    await random.pick(actions)();
    vi.advanceTimersByTime(10);
    await setImmediate();
  }

  play({ dungeon, puzzles }) {
    const { random, earned } = this;
    const save = dungeon.state ?? FIRST_SAVE;
    const withProfile = (change) => {
      const profile = { ...save.profile, ...change };
      const run = save.run && { ...save.run, heroes: [{ ...save.run.heroes[0], profile }] };
      return { ...save, profile, run };
    };
    const kind = random.pick(['earn', 'earn', 'spend', 'find', 'dive', 'dive', 'die', 'solve']);
    this.counts.saves++;

    if (kind === 'solve') {
      const number = Math.ceil(random.between(0, 400));
      earned.puzzles.add(number);
      puzzles.save(withProgress(puzzles.state, { solved: [number] }));
    } else if (kind === 'find') {
      const blueprint = random.pick(BLUEPRINT_IDS);
      earned.blueprints.add(blueprint);
      dungeon.save(
        withProfile({ blueprints: [...new Set([...save.profile.blueprints, blueprint])] }),
      );
    } else if (kind === 'earn' || kind === 'spend') {
      const isSpending = kind === 'spend' && earned.spent++ < MOST_SPENT;
      const souls = isSpending ? -1 : Math.ceil(random.between(0, 99));
      earned.souls += souls;
      dungeon.save(withProfile({ souls: save.profile.souls + souls }));
    } else {
      this.latestRuns.delete(save.run?.tick);
      const heroes = [{ ...RUN.heroes[0], profile: save.profile }];
      const run = kind === 'dive' ? { ...RUN, heroes, tick: ++this.ticks } : null;
      const depth = Math.max(save.records.easy ?? 0, Math.ceil(random.between(0, 25)));
      earned.depth = Math.max(earned.depth, depth);
      if (run) {
        this.latestRuns.add(run.tick);
      }
      dungeon.save({ ...save, run, records: { easy: depth } });
    }
  }

  /** Half of the tabs get to send once more, as a page does when it is closed. */
  close(tab) {
    if (this.random.between(0, 1) < 0.5) {
      tab.life.abort();
    }
    tab.crash();
    this.counts.crashes++;
  }

  async swap(tab) {
    const listed = await tab.requestAsPlayer('GET', SAVES);
    const waiting = listed.ok ? listed.data.filter(({ slot }) => slot !== 'solo') : [];
    if (waiting.length > 0) {
      this.counts.swaps++;
      await tab.requestAsPlayer('POST', `${SAVES}/${this.random.pick(waiting).slot}/swap`, {
        body: {},
      });
    }
  }

  async storeSome(browser) {
    for (let count = this.random.between(0, 12); count > 0; count--) {
      browser.advanceStorage();
      await setImmediate();
    }
  }

  /** A moment of good connection for one device. */
  async deliverAll(browser) {
    for (let round = 0; round < 4; round++) {
      for (const packet of this.network.packets.filter(
        (each) => each.browser === browser && !each.hasTimedOut,
      )) {
        await this.network.advance(packet);
      }
      await setImmediate();
    }
  }

  /** Lets everything that is under way arrive. */
  async calm() {
    const { network, browsers } = this;
    const lagging = () =>
      browsers.filter(({ transactions, events }) => transactions.length + events.length > 0);
    do {
      for (const browser of lagging()) {
        browser.advanceStorage();
      }
      if (network.packets.length > 0) {
        await network.advance(network.packets[0]);
      }
      await setImmediate();
    } while (network.packets.length + lagging().length > 0);
  }

  /** Each device gets its connection back, signs in, and opens the games once more. */
  async comeTogether() {
    for (const browser of this.browsers) {
      browser.isOnline = true;
    }
    await this.calm();
    for (const browser of this.browsers) {
      const tab = this.openTab(browser);
      await this.calm();
      tab.signIn(this.credentials);
      await this.calm();
      // The site reloads the tabs that are open when another has signed in.
      for (const old of browser.tabs.filter(
        ({ device }) => device.owner.id !== tab.device.owner.id,
      )) {
        old.crash();
      }
      tab.device.catchUp();
      await this.calm();
    }
    for (const browser of this.browsers) {
      this.openTab(browser);
      await this.calm();
      for (const tab of browser.tabs) {
        tab.device.catchUp().then(() => [tab.dungeon.sync(), tab.puzzles.sync()]);
        await this.calm();
      }
    }
  }

  async check() {
    const { earned, network, browsers } = this;
    const read = async (path) =>
      (await network.site.send(browsers[0].cookie, 'GET', path, undefined, {})).body;
    const saves = [];
    for (const { slot } of await read(SAVES)) {
      saves.push({ slot, ...(await read(`${SAVES}/${slot}`)).data.state });
    }
    const { slot, ...save } = saves.find((each) => each.slot === 'solo');
    const solved = (await read('/api/saves/connect-four/puzzles')).data?.state.solved ?? [];

    expect(save.profile.souls).toBe(earned.souls);
    expect(new Set(save.profile.blueprints)).toEqual(earned.blueprints);
    expect(save.records.easy ?? 0).toBe(earned.depth);
    expect(new Set(solved)).toEqual(earned.puzzles);
    this.counts.setAside = saves.length - 1;
    if (
      saves.filter((each) => each.slot.includes('.clash')).length <
      RUNS_SET_ASIDE - this.counts.swaps
    ) {
      expect(saves.map(({ run }) => run?.tick)).toEqual(
        expect.arrayContaining([...this.latestRuns]),
      );
    }
    for (const tab of browsers.flatMap(({ tabs }) => tabs)) {
      expect(tab.dungeon.state).toEqual(save);
      expect(tab.puzzles.state?.solved ?? []).toEqual(solved);
      expect(tab.device.outbox.pending('')).toEqual([]);
    }
  }
}
