import { expect, test } from 'vitest';
import { range } from '@/lib/engine/math';
import { entriesIn } from '@/lib/games/dungeon/codex';
import { CLASS_IDS } from '@/lib/games/dungeon/content/classes';
import { GUEST } from '@/lib/games/dungeon/coop/coop-save';
import { takenOver } from '@/lib/games/dungeon/coop/takeover';
import { perksOffered } from '@/lib/games/dungeon/rules/builds';
import { generateLevel } from '@/lib/games/dungeon/rules/floor/generate';
import { isInside } from '@/lib/games/dungeon/rules/floor/level';
import { bearing } from '@/lib/games/dungeon/rules/geometry';
import { Button } from '@/lib/games/dungeon/rules/input';
import { openWorld } from '@/lib/games/dungeon/rules/world';
import { Network, newWallet, ROUGH_LINE } from '@/scripts/dungeon/network';
import { addPartner, busiestScene, sceneAt } from '@/scripts/dungeon/scenes';
import { arena, pressing, wait } from './arena';

const real = (net) => net.host.world.run.heroes[GUEST];
const shown = (net) => net.guest.world.run.heroes[GUEST];

function joined({ world }, profile = {}) {
  const wallet = newWallet('guest');
  Object.assign(wallet.profile, profile);
  const net = new Network({ run: world.run, bases: [] }, ROUGH_LINE, wallet);
  net.wait(3);
  return net;
}

test('a guest unlocks a hero with their own souls, and keeps it', () => {
  const net = joined(sceneAt(0), { souls: 300 });
  expect(net.guest.order({ type: 'unlock', classId: 'witch' })).toBeNull();
  net.wait(3);
  expect(net.wallets.guest.profile).toMatchObject({
    souls: 50,
    classes: ['witch'],
    classId: 'witch',
  });
  expect([real(net).classId, net.wallets.host.profile.classes]).toEqual(['witch', []]);
});

test('a guest who drops in catches up on perks, each shown at once and counted once', () => {
  const net = joined(arena());
  const chosen = range(5).map(() => {
    const [perk] = perksOffered(net.guest.world.run, shown(net));
    net.guest.order({ type: 'choosePerk', perk });
    return perk;
  });
  net.wait(3);
  expect([real(net).perks, perksOffered(net.guest.world.run, shown(net))]).toEqual([chosen, []]);
  expect(net.guest.world.events.flatMap((event) => entriesIn(event, GUEST))).toEqual(chosen);
  expect(net.host.world.run.heroes[0].perks).toEqual([]);
});

test.each(CLASS_IDS)(
  'the skill of a guest’s %s shows at once, and works once on the host',
  (classId) => {
    const scene = arena();
    const net = joined(scene, { classId });
    const foe = Object.assign(scene.put('furnace', 2.5, 0, { isAwake: true, health: 999 }), {
      attackAt: 1e6,
    });
    const uses = ({ world }) => world.events.filter(({ type }) => type === 'usedSkill');
    net.wait(2);
    net.wait(0, { guest: pressing(Button.skill) });
    expect(uses(net.guest)).toMatchObject([{ classId }]);
    net.wait(2);
    expect([uses(net.guest).length, uses(net.host).length]).toEqual([1, 1]);
    expect(classId === 'thief' ? foe.attackAt < 1e6 : foe.health < 999).toBe(true);
    expect(shown(net).skillAt).toBeGreaterThan(net.guest.world.run.tick);
  },
);

test('a guest is pulled into a sealed room, sees its elite, and can take the fight over', () => {
  const scene = sceneAt(1);
  const { world, hero } = scene;
  const net = joined(scene);
  const {
    room,
    gates: [gate],
    spot,
  } = world.level.arenas[0];
  for (const each of world.run.heroes) {
    each.safeUntil = 1e6;
  }
  Object.assign(hero, spot);
  net.wait(2);
  world.run.floor.monsters = [];
  net.wait(3);
  const seen = net.guest.world;
  expect([isInside(5, room, shown(net)), seen.level.ground.blocks(gate.x, gate.y)]).toEqual([
    true,
    true,
  ]);
  expect(seen.run.floor.monsters.filter(({ elite }) => elite)).toHaveLength(1);

  const next = openWorld(takenOver(seen.run).run);
  expect(next.level.ground.blocks(gate.x, gate.y)).toBe(true);
  for (const monster of next.run.floor.monsters.filter((each) => isInside(5, room, each))) {
    monster.health = 0;
  }
  wait(next, 0.1);
  expect([next.run.floor.clearedRooms, next.level.ground.blocks(gate.x, gate.y)]).toEqual([
    [room],
    false,
  ]);
});

test('a guest breaks into the secret room, and prays at a shrine that stays open to the host', () => {
  const seed = range(99).find((each) => {
    const { secret, shrine } = generateLevel(each, 1, 'easy');
    return secret && shrine.kind === 'pact';
  });
  const scene = sceneAt(1, seed);
  const { level, run } = scene.world;
  run.floor.monsters = [];
  run.floor.clearedRooms = level.arenas.map(({ room }) => room);
  const net = joined(scene);
  const { wall } = level.secret;
  const moveTo = ({ x, y }) => Object.assign(real(net), { x, y }) && net.wait(2);

  moveTo(run.floor.breakables.find(({ kind }) => kind === 'crack'));
  net.wait(0.1, { guest: pressing(Button.attack, bearing(real(net), wall)) });
  moveTo(level.shrine);
  expect(net.guest.world.level.ground.blocks(wall.x - 0.5, wall.y - 0.5)).toBe(false);
  net.guest.order({ type: 'pray' });
  net.wait(2);
  expect([shown(net).curses.length, shown(net).extraPerks, scene.hero.hasPrayed]).toEqual([
    1,
    1,
    false,
  ]);
});

test('a hail of shots and hits keeps messages small, and pushes no kill out of them', () => {
  const scene = busiestScene();
  addPartner(scene);
  const net = joined(scene);
  const [, imp] = scene.world.run.floor.monsters;
  const firing = { host: pressing(Button.attack), guest: pressing(Button.attack) };
  net.published.length = 0;
  net.wait(2, firing);
  imp.health = 0;
  net.wait(2, firing);
  expect(Math.max(...net.published.map(({ bytes }) => bytes))).toBeLessThan(5 * 1024);
  expect(net.guest.world.events.filter(({ type }) => type === 'killed')).toMatchObject([
    { id: imp.id },
  ]);
});
