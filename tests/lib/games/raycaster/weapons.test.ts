import { expect, test } from 'vitest';
import { frictionIn, isWorthAShot } from '@/lib/games/raycaster/client/aim-assist';
import { WEAPON_ORDER } from '@/lib/games/raycaster/content/weapons';
import { bestWeapon } from '@/lib/games/raycaster/rules/kit';
import { costOf, DUELS } from '@/scripts/raycaster/duels';
import { hold, room } from './scenes';

const healths = ({ state }) => state.enemies.map(({ health }) => health);

test('a shotgun kills at arm’s length and throws the body back, but only stings from afar', () => {
  const [near, far] = [room('>.w....', 'SHOTGUN'), room('>.......w', 'SHOTGUN')];
  for (const world of [near, far]) {
    hold(world, { fires: true });
    hold(world, {}, 0.5);
  }
  expect(healths(near)).toEqual([0]);
  expect(near.state.enemies[0].x).toBeGreaterThan(4.5);
  expect(healths(far)[0]).toBeGreaterThan(40);
  expect(near.state.player.ammo.SHOTGUN).toBe(14);
});

test('a bolt goes through a whole file and its shields, but no wall, and wakes nobody else', () => {
  const world = room('>.kzz#z .....z#', 'CROSSBOW');
  world.state.enemies[0].direction = Math.PI;
  hold(world, { fires: true });
  expect(healths(world)).toEqual([90, 0, 0, 100, 100]);
  expect(world.state.enemies[4].activity).toBe('idle');
});

test('a rocket hurts all around its impact, less at the edge, nobody behind a wall, and its bearer too', () => {
  const world = room('.....m. >....m. ....... ....... ####### .....z.', 'LAUNCHER');
  hold(world, { fires: true });
  expect(hold(world, {}, 0.5)).toContain('explosion');
  const [beside, struck, sheltered] = healths(world);
  expect(struck).toBeLessThan(beside);
  expect(beside).toBeLessThan(100);
  expect([sheltered, world.state.player.health, world.state.hits]).toEqual([100, 100, 1]);

  const reckless = room('>', 'LAUNCHER');
  hold(reckless, { fires: true }, 0.2);
  expect(reckless.state.player.health).toBeLessThan(40);
  expect(reckless.state.outcome).toBe('playing');
  expect(bestWeapon({ ...reckless.state.player, ammo: { LAUNCHER: 3 } })).toBe('CHAINSAW');
});

test('barrels go off one after the other, and leave the way free', () => {
  const world = room('>...o.o.o.z....o', 'PISTOL');
  hold(world, { fires: true });
  const blasts = [0.25, 0.2, 0.2, 1].map(
    (seconds) => hold(world, {}, seconds).filter((kind) => kind === 'explosion').length,
  );
  expect(blasts).toEqual([1, 1, 1, 0]);
  expect(healths(world)[0]).toBeLessThan(100);
  expect([world.state.barrels.length, world.isFurnished(5, 1)]).toEqual([1, false]);
});

test('a blade spares a barrel, and a knife from behind kills without a sound', () => {
  const beside = room('>o', 'CHAINSAW');
  expect(hold(beside, { fires: true }, 1)).not.toContain('explosion');
  const world = room('>..z..z', 'KNIFE');
  hold(world, { forward: 1 }, 0.5);
  expect(hold(world, { fires: true })).toEqual(['shot', 'killed']);
});

test('the heavy gun spins up first, and slows its bearer', () => {
  const [heavy, light] = [room('>......', 'HEAVY_MG'), room('>......', 'MACHINE_PISTOL')];
  expect(hold(heavy, { fires: true, forward: 1 }, 0.4)).toEqual(['spinning']);
  expect(hold(heavy, { fires: true })).toContain('shot');
  hold(light, { forward: 1 }, 0.4);
  expect((heavy.state.player.x - 1.5) / (light.state.player.x - 1.5)).toBeCloseTo(0.85 / 1.1);
});

test('each weapon is the cheapest in one of the bot’s fights', () => {
  const cheapest = Object.values(DUELS).map((duel) => {
    const costs = WEAPON_ORDER.map((weapon) => costOf(duel, weapon));
    return WEAPON_ORDER[costs.indexOf(Math.min(...costs))];
  });
  expect(cheapest).toEqual(WEAPON_ORDER);
}, 120_000);

test('a finger turns slower over an enemy, and auto-fire holds back from shields and near rockets', () => {
  expect([room('>...z', 'PISTOL'), room('>....', 'PISTOL')].map(frictionIn)).toEqual([0.45, 1]);
  const shielded = room('>...k', 'PISTOL');
  shielded.state.enemies[0].direction = Math.PI;
  const worlds = [
    room('>...z', 'PISTOL'),
    shielded,
    room('>.z', 'LAUNCHER'),
    room('>...z', 'LAUNCHER'),
    room('>.o.z', 'PISTOL'),
  ];
  expect(worlds.map(isWorthAShot)).toEqual([true, false, false, true, false]);
});
