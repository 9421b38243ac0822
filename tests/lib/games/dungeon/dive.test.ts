import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { DiveKeeper } from '@/lib/games/dungeon/client/coop/dive-keeper';
import { DiveSession } from '@/lib/games/dungeon/client/coop/dive-session';
import { formTeams } from '@/lib/games/dungeon/coop/dive';
import { parseSnapshot, SnapshotTaker } from '@/lib/games/dungeon/coop/snapshot';
import { takenOver } from '@/lib/games/dungeon/coop/takeover';
import { NO_INPUT } from '@/lib/games/dungeon/rules/input';
import { supply } from '@/lib/games/dungeon/rules/items/bag';
import { enterFloor, newProfile, startRun } from '@/lib/games/dungeon/rules/run';

const DIVE = { roomId: 'team', seed: 7, difficulty: 'easy', depth: 0, isWithFriend: false };

/** Stands in for the server, the relay and the two browsers. */
const site = vi.hoisted(() => ({ opening: '', host: '', ears: new Map(), kept: {}, depths: [] }));

vi.mock('@/lib/platform/browser/page-life', () => ({ onPageHidden() {}, onPageBack() {} }));
vi.mock('@/lib/platform/browser/play-log', () => ({ recordPlay() {} }));
vi.mock('@/lib/games/dungeon/client/coop/direct-consent', () => ({
  allowsDirectLink: () => false,
}));
vi.mock('@/lib/platform/browser/store/page', () => ({
  openScope: async () => {
    const records = site.kept[site.opening];
    return { get: (name) => structuredClone(records.get(name)), set: records.set.bind(records) };
  },
}));
vi.mock('@/lib/platform/browser/peer-channel', () => ({
  joinPeers(_game, _id, listener, signal) {
    const name = site.opening;
    site.ears.set(listener, name);
    signal.addEventListener('abort', () => site.ears.delete(listener));
    return (data) => {
      const text = JSON.stringify(data);
      for (const [other] of [...site.ears].filter(([each]) => each !== listener)) {
        setTimeout(() => other.onMessage(JSON.parse(text), name), 20);
      }
    };
  },
}));
// Each page passes its player's name as the round's id.
vi.mock('@/lib/games/dungeon/client/coop/api', () => {
  function answer({ params: { id } }) {
    const partner = { id: id === 'ada' ? 'bob' : 'ada' };
    return { ok: true, data: { ...DIVE, partner, role: site.host === id ? 'host' : 'guest' } };
  }
  const client = {
    get: async (_path, call) => answer(call),
    async put(_path, call) {
      site.depths.push(call.body.position?.depth);
      return answer(call);
    },
    async post(_path, call) {
      site.host = call.params.id;
      return answer(call);
    },
  };
  return { client };
});

test('everybody is in one team, with at most one present player alone and nobody away in a pair', () => {
  const check = (absences) => {
    const teams = formTeams(absences.map((isAway, seat) => ({ seat, isAway })));
    expect(teams.flat().sort((a, b) => a - b)).toEqual([...absences.keys()]);
    const alone = teams.filter((seats) => seats.length === 1).flat();
    expect(alone.filter((seat) => !absences[seat]).length).toBeLessThan(2);
    expect(alone.filter((seat) => absences[seat])).toHaveLength(absences.filter(Boolean).length);
  };
  fc.assert(fc.property(fc.array(fc.boolean(), { maxLength: 16 }), check), { seed: 1 });
});

test('a new round begins with a fresh profile, and writes one record that is no save', () => {
  const records = new Map([['save:solo', { profile: { souls: 999 } }]]);
  const open = (roomId) =>
    new DiveKeeper({ ...DIVE, roomId, role: 'host' }, records, new AbortController().signal);
  const first = open('first');
  first.book({ ...first.wallet, profile: { souls: 3, blueprints: [], extensions: 2 } });

  expect(open('first').wallet.profile.souls).toBe(3);
  expect(open('second').opening.run.heroes[0].profile).toEqual(newProfile());
  expect([...records.keys()]).toEqual(['save:solo', 'copy/dive']);
});

test('a host in another browser begins on the floor that the team has reported', () => {
  const dive = { ...DIVE, role: 'host', depth: 3 };
  const { run } = new DiveKeeper(dive, new Map(), new AbortController().signal).opening;
  expect([run.seed, run.depth]).toEqual([DIVE.seed, 3]);
});

test('a takeover brings back the monsters and pots that were out of the guest’s sight', () => {
  const spots = (things) => things.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).sort();
  const check = (seed, depth) => {
    const world = startRun(seed, 'easy', [newProfile(), newProfile()]);
    enterFloor(world, depth);
    const { floor } = world.run;
    const total = { id: 'guest', souls: 0, extensions: 0 };
    const seen = parseSnapshot(new SnapshotTaker().take(world.run, total), world.run.tick).run;
    const { run } = takenOver(seen);

    expect(spots(run.floor.monsters)).toEqual(spots(floor.monsters));
    expect(spots(run.floor.breakables)).toEqual(spots(floor.breakables));
    expect(new Set(run.floor.monsters.map(({ id }) => id)).size).toBe(floor.monsters.length);
  };
  fc.assert(fc.property(fc.nat(), fc.integer({ min: 1, max: 9 }), check), { seed: 1, numRuns: 30 });
});

describe('the pages of a pair', () => {
  const pages = new Map();
  const seatOf = (name) => pages.get(name).session.store.getState().seat;
  const runOf = (name) => seatOf(name).world.run;

  function close(name) {
    pages.get(name)?.life.abort();
    pages.delete(name);
  }
  function open(name) {
    close(name);
    site.opening = name;
    const life = new AbortController();
    const session = new DiveSession(name, [], () => open(name), life.signal);
    pages.set(name, { life, session });
  }
  async function play(seconds) {
    for (let step = 0; step < 20 * seconds; step++) {
      await vi.advanceTimersByTimeAsync(50);
      for (const name of pages.keys()) {
        seatOf(name)?.step(NO_INPUT);
      }
    }
  }
  async function onSecondFloor() {
    vi.useFakeTimers();
    vi.stubGlobal('document', { hidden: false });
    Object.assign(site, { host: 'ada', kept: { ada: new Map(), bob: new Map() }, depths: [] });
    for (const name of ['ada', 'bob']) {
      open(name);
      await play(2);
    }
    enterFloor(seatOf('ada').world, 2);
    runOf('ada').floor.monsters = [];
    runOf('ada').floor.hasKey = true;
    runOf('ada').heroes[0].bag[5] = supply('iron');
    runOf('ada').heroes[0].health = 33;
    runOf('ada').heroes[1].bag[5] = supply('iron');
    await play(2);
  }
  afterEach(() => {
    [...pages.keys()].forEach(close);
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });

  test.each(['ada', 'bob'])('go on with the same run after %s reloads', async (name) => {
    await onSecondFloor();
    open(name);
    await play(3);
    expect([seatOf('bob').isWaiting(), runOf('bob').depth]).toEqual([false, 2]);
    expect(site.depths).toContain(2);
    expect(runOf('bob').heroes[1].bag[5]).toEqual(supply('iron'));
  });

  test('a host waits ten seconds for the guest, who can drop in again', async () => {
    await onSecondFloor();
    close('bob');
    await play(9);
    expect(seatOf('ada').isWaiting()).toBe(true);
    await play(2);
    expect(seatOf('ada').isWaiting()).toBe(false);
    open('bob');
    await play(3);
    expect(runOf('ada').heroes[1].isAway).toBe(false);
  });

  test.each([
    ['', false],
    [', also after a reload of their own', true],
  ])('a guest waits twenty, then hosts the same floor and heroes%s', async (_, reloads) => {
    await onSecondFloor();
    const { x, y } = runOf('ada').heroes[1];
    close('ada');
    if (reloads) {
      seatOf('bob').save();
      open('bob');
    }
    await play(19);
    expect(site.host).toBe('ada');
    await play(4);
    expect(seatOf('bob').heroIndex).toBe(0);
    expect(runOf('bob')).toMatchObject({ depth: 2, floor: { hasKey: true } });
    expect(runOf('bob').heroes[0]).toMatchObject({ x, y, bag: { 5: supply('iron') } });

    open('ada');
    await play(3);
    expect([seatOf('ada').heroIndex, runOf('ada').depth]).toEqual([1, 2]);
    expect(runOf('ada').heroes[1]).toMatchObject({ health: 33, bag: { 5: supply('iron') } });
  });

  test('after their fall both start the same dungeon again, unasked', async () => {
    await onSecondFloor();
    const before = seatOf('bob');
    runOf('ada').status = 'lost';
    await play(7);
    expect(seatOf('bob')).not.toBe(before);
    expect(runOf('bob')).toMatchObject({ seed: DIVE.seed, depth: 0, status: 'playing' });
  });
});
