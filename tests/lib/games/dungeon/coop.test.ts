import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { range } from '@/lib/engine/math';
import { coopSaveFormat, GUEST, newCoopSave } from '@/lib/games/dungeon/coop/coop-save';
import { diff, patched } from '@/lib/games/dungeon/coop/patch';
import { VERSION } from '@/lib/games/dungeon/coop/version';
import { mergeGains } from '@/lib/games/dungeon/gains';
import { distance, pointOf } from '@/lib/games/dungeon/rules/geometry';
import { Button, quantise } from '@/lib/games/dungeon/rules/input';
import { countOf, supply } from '@/lib/games/dungeon/rules/items/bag';
import { spill } from '@/lib/games/dungeon/rules/items/ground';
import { newProfile } from '@/lib/games/dungeon/rules/run';
import { runSchema } from '@/lib/games/dungeon/run-schema';
import { FIRST_SAVE } from '@/lib/games/dungeon/solo-save';
import { Duet, playTenMinutes } from '@/scripts/dungeon/duet';
import { Network, newWallet, ROUGH_LINE } from '@/scripts/dungeon/network';
import { sceneAt } from '@/scripts/dungeon/scenes';
import { arena, weapon } from './arena';

const EAST = quantise(1, 0, 0, 0);
const CLEAN_LINE = { roundTripMs: 150, jitterMs: 0, faults: 0 };
const copy = (value) => JSON.parse(JSON.stringify(value));
const saved = (net) => coopSaveFormat('room').parse(copy(net.host.coopSave), 1);
/** The guest's hero as the host has them, and as the guest is shown them. */
const real = (net) => net.host.world.run.heroes[GUEST];
const shown = (net) => net.guest.world.run.heroes[GUEST];
const belongings = ({ bag, hands, profile }) => ({ bag, hands, profile });

function joined({ world } = arena(), line = ROUGH_LINE, wallet = undefined) {
  const net = new Network({ run: world.run, bases: [] }, line, wallet);
  net.wait(3);
  return net;
}

function atMerchant(wallet = undefined) {
  const scene = sceneAt(0);
  Object.assign(scene.hero, scene.world.level.merchant);
  const net = joined(scene, ROUGH_LINE, wallet);
  const { id } = scene.world.run.floor.offers.find(({ loot }) => loot.id === 'cloth');
  return { net, buyCloth: () => net.guest.order({ type: 'buy', id }) };
}

test('two bots play ten minutes on a rough line with an outage, and end up agreeing', () => {
  const net = new Network(newCoopSave(1, 'easy', false, newProfile()));
  const order = vi.spyOn(net.host, 'order');
  const { orders } = playTenMinutes(net);
  const { run } = net.host.world;
  // Nothing may happen while the last messages arrive.
  run.floor.monsters = [];
  run.floor.souls = [];
  net.wait(5);

  const applied = order.mock.calls.filter(([, hero]) => hero === GUEST).map(([command]) => command);
  expect(orders).toMatchObject(applied);
  expect(net.guest.world.run.heroes.map(belongings)).toEqual(run.heroes.map(belongings));
  expect([net.wallets.host.profile, net.wallets.guest.profile]).toEqual(
    run.heroes.map(({ profile }) => profile),
  );
  const lying = ({ floor }) => floor.drops.map(({ id, loot }) => [id, loot]);
  expect(lying(net.guest.world.run)).toEqual(lying(run));
  // The run was worth comparing.
  expect(run.depth).toBeGreaterThan(4);
  expect(orders.length).toBeGreaterThan(40);
  expect(real(net).profile.blueprints.length).toBeGreaterThan(1);
  expect(real(net).kills).toBeGreaterThan(50);
}, 300_000);

describe('the guest', () => {
  test('walks, rolls and shoots in the tick of the input, and the host comes to the same', () => {
    const net = joined();
    real(net).hands = [weapon('repeater'), null];
    net.wait(3);
    const start = pointOf(shown(net));
    const [own, hosts] = [net.guest.world.events, net.host.world.events];
    net.wait(0, { guest: quantise(1, 0, 0, Button.attack) });
    expect([shown(net).x > start.x, net.guest.world.run.floor.heroBullets.length]).toEqual([
      true,
      1,
    ]);
    net.wait(0, { guest: quantise(1, 0, 0, Button.roll) });
    expect([shown(net).rolling > 0, real(net).x]).toEqual([true, start.x]);

    for (const second of range(20)) {
      const buttons = Button.attack | (second % 3 === 0 ? Button.roll : 0);
      net.wait(1, { guest: quantise(Math.cos(second * 2), Math.sin(second * 2), second, buttons) });
    }
    net.wait(4);
    const deeds = (events) =>
      events.filter(({ type }) => ['attacked', 'rolled', 'reloading'].includes(type));
    expect(deeds(own).length).toBeGreaterThan(80);
    expect(deeds(own)).toEqual(deeds(hosts));
    expect(pointOf(shown(net))).toEqual(pointOf(real(net)));
  });

  test('is corrected when a web that it could not predict slows it', () => {
    const duet = new Duet(joined(sceneAt(1), CLEAN_LINE));
    duet.play(0.5);
    expect(Math.max(...duet.corrections)).toBe(0);
    real(duet.network).slowUntil = 9999;
    duet.play(1);
    expect(Math.max(...duet.corrections)).toBeGreaterThan(0.1);
  });

  test('eases into a correction', () => {
    const net = joined(arena(), CLEAN_LINE);
    real(net).x += 1;
    const places = range(90).map(() => {
      net.wait(0);
      return shown(net).x;
    });
    expect(Math.max(...places.slice(1).map((x, index) => x - places[index]))).toBeLessThan(0.2);
    expect(shown(net).x).toBeCloseTo(real(net).x);
  });

  test('sees the host walk evenly, though only ten deltas a second arrive', () => {
    const scene = arena();
    scene.hero.x -= 5;
    const net = joined(scene);
    net.wait(0.7, { host: EAST });
    const partner = net.guest.world.run.heroes[0];
    const steps = range(60).map(() => {
      const before = partner.x;
      net.wait(0, { host: EAST });
      return (partner.x - before) * 60;
    });
    expect([Math.min(...steps) > 4, Math.max(...steps) < 6.5]).toEqual([true, true]);
  });
});

test('a room sends at most twenty messages a second, two when idle, and none without a guest', () => {
  const net = joined(arena(), CLEAN_LINE);
  function rate(inputs) {
    net.wait(4, inputs);
    net.published.length = 0;
    net.wait(5, inputs);
    return net.published.length / 5;
  }
  const rolling = quantise(1, 0, 0, Button.roll);
  const busy = rate({ host: rolling, guest: rolling });
  expect([busy > 16, busy <= 20]).toEqual([true, true]);
  expect(rate({})).toBeLessThanOrEqual(2);
  net.guest.announce(true, net.now);
  net.wait(4);
  net.host.goOnAlone();
  expect(rate({ host: rolling })).toBe(0);
});

test.each([0, 0.1, 0.2, 0.6])(
  'when both grab one item %f s apart, exactly one gets it',
  (delay) => {
    const net = joined(arena(), CLEAN_LINE);
    spill(net.host.world, real(net), [supply('iron')], 0);
    net.wait(1);
    const grab = { type: 'pickUp', id: net.host.world.run.floor.drops.at(-1).id };
    net.guest.order(grab);
    net.wait(delay);
    net.host.order(grab);
    net.wait(2);
    const irons = ({ world }) => world.run.heroes.map((hero) => countOf(hero, 'iron'));
    expect(irons(net.host).toSorted()).toEqual([0, 1]);
    expect(irons(net.guest)).toEqual(irons(net.host));
    const isTold = net.guest.world.events.some(({ refusal }) => refusal === 'gone');
    expect(isTold).toBe(irons(net.host)[GUEST] === 0);
  },
);

describe('the host', () => {
  /** Speaks in the name of the guest's page. */
  function forger(net) {
    const receive = vi.spyOn(net.host, 'receive');
    net.wait(2);
    const [last] = receive.mock.lastCall;
    let { sentAt } = last;
    return (changes) => net.host.receive(copy({ ...last, sentAt: ++sentAt, ...changes }), net.now);
  }

  test('skips malformed acts, and holds the rest to the rules', () => {
    const net = joined(sceneAt(1), CLEAN_LINE);
    const send = forger(net);
    const before = copy(real(net));
    const acts = [
      [999, 0, 0, 0, 0],
      [0.5, 0, 0, 0, 0],
      { type: 'sell', place: { area: 'profile', index: 0 } },
      { type: 'use', cell: 'length' },
      { type: 'teleport' },
      { type: 'open', id: net.host.world.run.floor.chests[0].id },
      { type: 'descend' },
    ];
    send({ acts });
    net.wait(2);
    expect(real(net)).toEqual(before);
    expect(net.guest.world.events.flatMap(({ refusal }) => refusal ?? [])).toEqual([
      'tooFar',
      'tooFar',
    ]);
  });

  test('lets a guest who floods it with inputs gain two seconds at most, once', () => {
    const net = joined(arena(), CLEAN_LINE);
    const send = forger(net);
    const turns = new Set();
    for (const tick of range(600)) {
      const first = Math.max(0, Math.round((real(net).aim / (2 * Math.PI)) * 1024));
      send({ first, acts: range(100).map((index) => [0, 0, (first + index + 1) % 1024, 0, tick]) });
      net.host.step(EAST, net.now);
      turns.add(first);
    }
    expect(Math.max(...turns)).toBeGreaterThan(600);
    expect(Math.max(...turns)).toBeLessThanOrEqual(720);
  });

  test('survives whatever stands in a message', () => {
    const net = joined(arena(), CLEAN_LINE);
    const send = forger(net);
    const field = fc.constantFrom('acts', 'first', 'got', 'wallet', 'visit', 'echo', 'from');
    fc.assert(
      fc.property(field, fc.jsonValue(), (key, value) => {
        send({ [key]: value });
        net.host.receive(value, net.now);
        net.wait(0);
      }),
    );
    expect(runSchema.safeParse(net.host.world.run).error).toBeUndefined();
  });
});

test('pages of different versions both notice, and do not play', () => {
  const net = new Network(newCoopSave(1, 'easy', false, newProfile()));
  for (const side of [net.host, net.guest]) {
    const receive = side.receive.bind(side);
    side.receive = (data, now) => receive({ ...data, version: VERSION + 1 }, now);
  }
  net.wait(5);
  expect([net.host.heartbeat.isMismatched, net.guest.heartbeat.isMismatched]).toEqual([true, true]);
  expect([real(net), net.guest.world]).toEqual([undefined, undefined]);
});

test('a straggler from a page that is gone does not part the two for good', () => {
  const net = joined(arena(), CLEAN_LINE);
  const [toHost, toGuest] = [net.host, net.guest].map((side) => vi.spyOn(side, 'receive'));
  net.wait(2);
  const stragglers = [
    () => net.guest.receive({ ...toGuest.mock.lastCall[0], epoch: 'gone' }, net.now),
    () =>
      net.host.receive(
        { ...toHost.mock.lastCall[0], visit: 'gone', wallet: net.wallets.guest },
        net.now,
      ),
  ];
  for (const arrive of stragglers) {
    arrive();
    net.wait(8);
    expect([net.host.isWaiting(net.now), net.guest.isWaiting(net.now)]).toEqual([false, false]);
  }
});

describe('the run stands still', () => {
  const faults = {
    'the host is hidden': (net, isOn) => net.host.announce(isOn, net.now),
    'the guest is hidden': (net, isOn) => net.guest.announce(isOn, net.now),
    'the line is down': (net, isOn) => Object.assign(net, { isDown: isOn }),
  };
  test.each(Object.keys(faults))('while %s, and then goes on', (name) => {
    const net = joined();
    const waits = () => net.host.isWaiting(net.now) || net.guest.isWaiting(net.now);
    faults[name](net, true);
    net.wait(4);
    const { tick } = net.host.world.run;
    net.wait(90);
    expect([waits(), net.host.world.run.tick]).toEqual([true, tick]);
    faults[name](net, false);
    net.wait(12);
    const { x } = real(net);
    net.wait(1, { guest: EAST });
    expect([waits(), real(net).x > x]).toEqual([false, true]);
  });

  test('until the host goes on alone; the guest comes back on the floor reached', () => {
    const net = joined();
    net.isDown = true;
    net.wait(4);
    net.host.goOnAlone();
    const { run, level } = net.host.world;
    Object.assign(run.heroes[0], level.trapdoor);
    run.floor.hasKey = true;
    net.host.order({ type: 'descend' });
    net.wait(0.5, { host: EAST });
    net.isDown = false;
    net.wait(3);
    expect([net.guest.world.run.depth, shown(net).isAway]).toEqual([6, false]);
    expect(distance(shown(net), run.heroes[0])).toBeLessThan(0.1);
  });
});

describe('a purchase is booked once', () => {
  const owned = (net) => [
    net.wallets.guest.profile.souls,
    shown(net).profile.souls,
    countOf(shown(net), 'cloth'),
  ];

  test.each(['guest', 'host'])('whenever the %s reloads', (side) => {
    const outcomes = [0, 0.1, 0.2, 0.3, 0.5, 1].map((delay) => {
      const { net, buyCloth } = atMerchant();
      buyCloth();
      net.wait(delay);
      side === 'host' ? net.openHost(saved(net)) : net.openGuest();
      net.wait(6);
      return owned(net).join();
    });
    expect(outcomes.filter((outcome) => outcome !== '50,50,0' && outcome !== '47,47,1')).toEqual(
      [],
    );
    expect(outcomes.at(-1)).toBe('47,47,1');
  });

  test('and taken back when the host returns to an earlier save', () => {
    const { net, buyCloth } = atMerchant();
    const earlier = saved(net);
    buyCloth();
    net.wait(2);
    expect(owned(net)).toEqual([47, 47, 1]);
    net.openHost(earlier);
    net.wait(6);
    expect(owned(net)).toEqual([50, 50, 0]);
  });

  test('beside what the guest has gained alone since', () => {
    const { net, buyCloth } = atMerchant();
    buyCloth();
    // The guest's save has the order, and misses the host's answer.
    net.wait(0);
    const unbooked = net.wallets.guest;
    net.wait(2);
    net.wallets.guest = {
      ...unbooked,
      profile: { ...newProfile(), souls: 500, blueprints: ['salve'], extensions: 2 },
    };
    net.openGuest();
    net.wait(6);
    expect(owned(net)).toEqual([497, 497, 1]);
    expect([shown(net).bag.length, shown(net).profile.blueprints]).toEqual([24, ['salve']]);
    expect(net.wallets.host.profile).toEqual(newProfile());
  });

  test('and to nobody else who takes the seat, nor again when the host has lost the run', () => {
    const { net, buyCloth } = atMerchant();
    buyCloth();
    net.wait(2);
    const buyer = net.wallets.guest;
    net.wallets.guest = newWallet('another');
    net.openGuest();
    net.wait(6);
    expect(owned(net)).toEqual([50, 50, 1]);
    net.wallets.guest = buyer;
    net.openHost(newCoopSave(2, 'easy', false, newProfile()));
    net.openGuest();
    net.wait(6);
    expect(owned(net)).toEqual([47, 47, 0]);
  });
});

describe('souls that the host’s earlier save puts back on the floor', () => {
  const owned = (net) => [net.wallets.guest.profile.souls, shown(net).profile.souls];
  function drop(net, value) {
    const { run } = net.host.world;
    run.floor.souls.push({ ...pointOf(real(net)), value, freedAt: run.tick });
  }
  function collected() {
    const { net, buyCloth } = atMerchant();
    net.host.world.run.heroes[0].x -= 3;
    drop(net, 10);
    const earlier = saved(net);
    net.wait(3);
    expect(owned(net)).toEqual([60, 60]);
    return { net, earlier, buyCloth };
  }
  function returnTo(net, save) {
    net.openHost(copy(save));
    net.wait(6);
  }

  test('count once however often they are collected, and further ones count', () => {
    const { net, earlier } = collected();
    for (const _ of range(2)) {
      returnTo(net, earlier);
      expect([...owned(net), net.host.world.run.floor.souls.length]).toEqual([60, 60, 0]);
    }
    drop(net, 4);
    net.wait(3);
    expect(owned(net)).toEqual([64, 64]);
  });

  test('stay the guest’s to spend until then, also over reloads', () => {
    const { net, earlier, buyCloth } = collected();
    earlier.run.floor.souls = [];
    returnTo(net, earlier);
    buyCloth();
    net.wait(2);
    net.openGuest();
    returnTo(net, saved(net));
    expect(owned(net)).toEqual([57, 57]);
    drop(net, 12);
    net.wait(3);
    expect(owned(net)).toEqual([59, 59]);
  });

  test.each([
    ['in the next run', 64, (net) => net.host.restart(5)],
    [
      'from the next guest',
      54,
      (net) => {
        net.wallets.guest = newWallet('another');
        net.openGuest();
      },
    ],
  ])('take nothing %s', (_, souls, goOn) => {
    const { net, earlier } = collected();
    earlier.run.floor.souls = [];
    returnTo(net, earlier);
    goOn(net);
    net.wait(6);
    net.host.world.run.heroes[0].x -= 3;
    drop(net, 4);
    net.wait(3);
    expect(owned(net)).toEqual([souls, souls]);
  });
});

test('a bag extension that the host’s earlier save puts back counts once, and a further one counts', () => {
  const { net } = atMerchant();
  const drop = () => spill(net.host.world, real(net), [{ kind: 'extension' }], 0);
  function take() {
    net.wait(3);
    net.guest.order({ type: 'pickUp', id: net.host.world.run.floor.drops[0].id });
    net.wait(3);
    expect(net.host.world.run.floor.drops).toEqual([]);
    return [net.wallets.guest.profile.extensions, shown(net).bag.length - cells];
  }
  const cells = real(net).bag.length;
  drop();
  const earlier = saved(net);
  expect(take()).toEqual([1, 3]);
  for (const _ of range(2)) {
    net.openHost(copy(earlier));
    net.wait(3);
    expect(take()).toEqual([1, 3]);
  }
  drop();
  expect(take()).toEqual([2, 6]);
});

describe('a host who claims that the guest has spent everything', () => {
  const owned = ({ wallets: { guest } }) => [guest.profile.souls, guest.profile.extensions];
  const rich = () => ({
    ...newWallet('rich'),
    profile: { ...newProfile(), souls: 500, extensions: 2 },
  });
  const rob = (net) => Object.assign(real(net).profile, { souls: 0, extensions: 0 });

  test('takes nothing, also after reloads', () => {
    const { net } = atMerchant(rich());
    rob(net);
    net.wait(2);
    expect(owned(net)).toEqual([500, 2]);
    net.openHost(saved(net));
    net.openGuest();
    net.wait(6);
    expect([...owned(net), shown(net).profile.souls]).toEqual([500, 2, 500]);
  });

  test('takes no more than the price of what was ordered, once', () => {
    const { net, buyCloth } = atMerchant(rich());
    buyCloth();
    net.wait(2);
    rob(net);
    net.wait(2);
    expect(owned(net)).toEqual([497, 2]);
  });

  test('finds no more to take after two devices have merged', () => {
    const saveWith = (asked) => ({
      ...FIRST_SAVE,
      booked: { room: { id: 'guest', souls: 0, extensions: 0, asked } },
    });
    expect(mergeGains(saveWith(20), saveWith(3), saveWith(20)).booked.room.asked).toBe(3);
  });
});

describe('handing over to a host who is away', () => {
  const GIVE = { type: 'give', place: { area: 'hands', index: 0 } };

  test('is refused, and the item stays in hand', () => {
    const net = joined();
    net.host.announce(true, net.now);
    net.wait(2);
    expect(net.guest.order(GIVE)).toBe('hostAway');
    expect(shown(net).hands[0]).not.toBeNull();
  });

  test('unnoticed as yet, is reported when the item comes back', () => {
    const net = joined();
    net.isDown = true;
    expect(net.guest.order(GIVE)).toBeNull();
    net.wait(5);
    net.openHost(saved(net));
    net.isDown = false;
    net.wait(6);
    expect(shown(net).hands[0]).not.toBeNull();
    expect(net.guest.world.events.flatMap(({ refusal }) => refusal ?? [])).toEqual(['unanswered']);
  });
});

test('kills and souls gathered stay with a guest who returns, and pass to no other', () => {
  const net = joined();
  Object.assign(real(net), { kills: 7, soulsFound: 30 });
  net.openGuest();
  net.wait(6);
  expect(shown(net)).toMatchObject({ kills: 7, soulsFound: 30 });
  net.wallets.guest = newWallet('another');
  net.openGuest();
  net.wait(6);
  expect(shown(net)).toMatchObject({ kills: 0, soulsFound: 0 });
});

test('the camp has a pistol for each, whether the guest came late or was there', () => {
  const { net } = atMerchant();
  const pistols = () => net.host.world.run.floor.offers[0];
  const buy = { type: 'buy', id: pistols().id };
  expect([net.host.order(buy), net.guest.order(buy)]).toEqual([null, null]);
  net.wait(2);
  const [one, other] = net.host.world.run.heroes.map(({ hands }) => hands[1]);
  expect([one.id, other.id, pistols().stock]).toEqual(['pistol', 'pistol', 0]);
  expect(one.parts).not.toBe(other.parts);
  net.host.restart(7);
  expect(pistols().stock).toBe(2);
});

test('after both have fallen, a new run keeps both profiles and the PvP setting', () => {
  const { net, buyCloth } = atMerchant();
  buyCloth();
  net.host.setPvp(true);
  net.wait(2);
  for (const hero of net.host.world.run.heroes) {
    hero.health = 0;
  }
  net.wait(2);
  expect(net.guest.world.events.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['pvpOn', 'lost']),
  );
  net.host.restart(7);
  net.wait(3);
  expect(net.guest.world.run).toMatchObject({ seed: 7, status: 'playing', pvp: true });
  expect([shown(net).health, shown(net).profile.souls, countOf(shown(net), 'cloth')]).toEqual([
    100, 47, 0,
  ]);
});

test('a patch turns any JSON value into any other, and leaves the first as it was', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, 1, 'a', null, false),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('0', '1', 'x'), tie('value')),
    ),
  }));
  fc.assert(
    fc.property(value, value, (before, after) => {
      const original = copy(before);
      const { patch } = copy({ patch: diff(before, after) });
      expect([copy(patched(before, patch)), copy(before)]).toEqual([copy(after), original]);
    }),
    { numRuns: 500 },
  );
});
