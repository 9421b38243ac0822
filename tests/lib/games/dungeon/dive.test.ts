import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { DiveKeeper } from '@/lib/games/dungeon/client/coop/dive-keeper';
import { DiveSession } from '@/lib/games/dungeon/client/coop/dive-session';
import { formTeams } from '@/lib/games/dungeon/coop/dive';
import { NO_INPUT } from '@/lib/games/dungeon/rules/input';
import { supply } from '@/lib/games/dungeon/rules/items/bag';
import { enterFloor, newProfile } from '@/lib/games/dungeon/rules/run';

const DIVE = { roomId: 'team', seed: 7, difficulty: 'easy', isWithFriend: false };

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
  expect(open('second').coopSave.run.heroes[0].profile).toEqual(newProfile());
  expect([...records.keys()]).toEqual(['save:solo', 'copy/dive']);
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

  test('a guest waits twenty, then hosts the floor with their bag, and the old host joins', async () => {
    await onSecondFloor();
    close('ada');
    await play(19);
    expect(site.host).toBe('ada');
    await play(4);
    expect([seatOf('bob').heroIndex, runOf('bob').depth]).toEqual([0, 2]);
    expect(runOf('bob').heroes[0].bag[5]).toEqual(supply('iron'));
    open('ada');
    await play(3);
    expect([seatOf('ada').heroIndex, runOf('ada').depth]).toEqual([1, 2]);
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
