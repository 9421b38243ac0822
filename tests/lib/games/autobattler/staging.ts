import fc from 'fast-check';
import { expect } from 'vitest';
import { ITEMS, isComponent } from '@/lib/games/autobattler/content/items';
import { UNIT_IDS, UNITS } from '@/lib/games/autobattler/content/units';
import { LAST_ROUND } from '@/lib/games/autobattler/rules/calendar';
import { openArena } from '@/lib/games/autobattler/rules/combat/arena';
import { isOver, runTick } from '@/lib/games/autobattler/rules/combat/fight';
import { boardLimit } from '@/lib/games/autobattler/rules/economy';
import { createGame, perform } from '@/lib/games/autobattler/rules/game';
import { FIRST_BENCH_SPOT, isOnBoard } from '@/lib/games/autobattler/rules/spots';
import { allPresent, settle } from '@/lib/games/autobattler/rules/timing';
import { soloGame } from '@/lib/games/autobattler/server/solo-store';
import { stateOf } from '@/lib/games/autobattler/server/views';

export const FOREVER = 10_000;

export const at = (kind, x, y, more = {}) => ({ kind, x, y, stars: 1, items: [], ...more });

export function stage(own, enemies, augments = [], seed = 1) {
  return openArena(
    [
      { units: own, augments },
      { units: enemies, augments: [] },
    ],
    seed,
    [],
  );
}

export function run(arena, ticks = FOREVER) {
  for (let tick = 0; tick < ticks && !isOver(arena); tick++) {
    runTick(arena);
  }
  return arena;
}

/** Makes a fighter stand still and take every blow in full. */
export function makeDummy(fighter, health = 100_000) {
  Object.assign(fighter, { health, fullHealth: health, stunnedUntil: FOREVER });
  Object.assign(fighter.stats, { armour: 0, resist: 0 });
}

export function eventsOf({ events }, type, who) {
  return events.filter((event) => event.type === type && event.who === who);
}

export function newGame(number = 1, difficulty = 'medium', seat = 0) {
  const skills = { [seat]: 'hard' };
  return createGame({ key: `${number}`, mode: 'full', people: [seat], difficulty, skills });
}

export const playerOf = (game) => game.seats.find(({ person }) => person);

/** An action of a solo game's player, with all that follows from it. */
export function play(game, action) {
  const refusal = perform(game, playerOf(game), action);
  settle(game, allPresent(0), LAST_ROUND);
  return refusal;
}

export const autoplay = (game, rounds = LAST_ROUND) => play(game, { action: 'autoplay', rounds });

export function viewOf(game, version = 1) {
  const saved = soloGame({ id: '0000abcd', playerId: 'ada', version, difficulty: 'easy' }, game);
  return stateOf(saved, saved.occupants[0], 'en', 0);
}

/** Puts a unit on the player's bench, or on `more.spot`, and takes its copies from the pool. */
export function own(game, kind, more = {}) {
  const [player] = game.seats;
  let spot = FIRST_BENCH_SPOT;
  while (player.units.some((unit) => unit.spot === spot)) {
    spot++;
  }
  const unit = { id: player.nextUnitId++, kind, stars: 1, items: [], spot, ...more };
  player.units.push(unit);
  game.pool[kind] -= 3 ** (unit.stars - 1);
  return unit;
}

export function membersOf(trait) {
  return Object.keys(UNITS).filter((kind) => UNITS[kind].traits.includes(trait));
}

const ALL_COPIES = Object.fromEntries(
  UNIT_IDS.map((kind) => [kind, [30, 25, 18, 10, 9][UNITS[kind].cost - 1]]),
);

export function componentsOf({ items, units }) {
  return [...items, ...units.flatMap((unit) => unit.items)]
    .flatMap((id) => (isComponent(id) ? id : ITEMS[id].recipe))
    .sort();
}

export function expectSound(game) {
  const copies = { ...game.pool };
  for (const { kind, stars = 1 } of [
    ...game.carousel,
    ...game.seats.flatMap(({ units, shop }) => [
      ...units,
      ...shop.filter(Boolean).map((kind) => ({ kind })),
    ]),
  ]) {
    copies[kind] += 3 ** (stars - 1);
  }
  expect(copies).toEqual(ALL_COPIES);
  expect(
    Math.min(...Object.values(game.pool), ...game.seats.map(({ gold }) => gold)),
  ).toBeGreaterThanOrEqual(0);

  const isLegal = (seat) =>
    new Set(seat.units.map(({ spot }) => spot)).size === seat.units.length &&
    seat.units.filter(isOnBoard).length <= boardLimit(seat) &&
    seat.units.every(({ items }) => items.length <= 3 && items.filter(isComponent).length <= 1);
  expect(game.seats.filter((seat) => !isLegal(seat))).toEqual([]);
}

const place = fc.oneof(fc.record({ bench: fc.nat(8) }), fc.record({ x: fc.nat(6), y: fc.nat(3) }));
const ACTIONS = [
  'buy',
  'buy',
  'buy',
  'sell',
  'move',
  'move',
  'equip',
  'reroll',
  'buy_xp',
  'lock',
  'pick_augment',
  'pick_carousel',
  'next',
  'unready',
  'autoplay',
];
export const whim = fc.record({
  action: fc.constantFrom(...ACTIONS),
  slot: fc.nat(4),
  unit: fc.nat(12),
  to: place,
  item: fc.nat(2),
  index: fc.nat(3),
  rounds: fc.constant(1),
});
