import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectedHolding, isMove } from '@/lib/games/autobattler/client/prediction';
import { ITEMS, isComponent } from '@/lib/games/autobattler/content/items';
import { UNIT_IDS, UNITS } from '@/lib/games/autobattler/content/units';
import { waveOf } from '@/lib/games/autobattler/rules/calendar';
import { isFinished, living, withContext } from '@/lib/games/autobattler/rules/context';
import { boardLimit } from '@/lib/games/autobattler/rules/economy';
import { autoplay, createGame, numberedSeed, perform } from '@/lib/games/autobattler/rules/game';
import { settlePlacements } from '@/lib/games/autobattler/rules/placements';
import { isOnBoard } from '@/lib/games/autobattler/rules/spots';
import { fromStored, toStored } from '@/lib/games/autobattler/server/stored-game';
import { stateOf } from '@/lib/games/autobattler/server/views';
import { newGame } from './staging';

const PLACES = [1, 2, 3, 4, 5, 6, 7, 8];
const ALL_COPIES = Object.fromEntries(
  UNIT_IDS.map((kind) => [kind, [30, 25, 18, 10, 9][UNITS[kind].cost - 1]]),
);
const difficulty = fc.constantFrom('easy', 'medium', 'hard');

function componentsOf({ items, units }) {
  return [...items, ...units.flatMap((unit) => unit.items)]
    .flatMap((id) => (isComponent(id) ? id : ITEMS[id].recipe))
    .sort();
}

function expectSound(game) {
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

test('bot games keep every copy and item, pair everyone once, and end in places 1 to 8', () => {
  let ghosts = 0;
  fc.assert(
    fc.property(fc.nat(), difficulty, difficulty, (number, firstBot, others) => {
      const game = createGame({ seed: numberedSeed(number), difficulty: others, firstBot });
      const received = game.seats.map(() => 0);
      while (!isFinished(game)) {
        const fighting = living(game);
        const loot = waveOf(game.round)?.components ?? 0;
        const paired = game.pairings.flatMap(({ home, away, isGhost }) =>
          isGhost ? [home] : [home, away],
        );
        if (paired.length > 0) {
          expect(paired.sort()).toEqual(fighting.map(({ index }) => index));
        }
        if (fighting.length === 8) {
          expect(
            game.pairings.filter(({ home, away }) =>
              game.seats[home].recentRivals.slice(0, 3).includes(away),
            ),
          ).toEqual([]);
        }
        ghosts += game.pairings.filter(({ isGhost }) => isGhost).length;

        autoplay(game, 1);
        const hadCarousel = game.round % 7 === 0;
        for (const seat of fighting) {
          received[seat.index] += loot + (hadCarousel && seat.placement === null ? 1 : 0);
        }
        expect(
          game.seats.map(
            (seat) => componentsOf(seat).length - (seat.augments.includes('toolbox') ? 2 : 0),
          ),
        ).toEqual(received);
        expectSound(game);
      }
      expect(game.seats.map(({ placement }) => placement).sort()).toEqual(PLACES);
    }),
    { numRuns: 12 },
  );
  expect(ghosts).toBeGreaterThan(0);
});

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
  'autoplay',
];
const whim = fc.record({
  action: fc.constantFrom(...ACTIONS),
  slot: fc.nat(4),
  unit: fc.nat(12),
  to: place,
  item: fc.nat(2),
  index: fc.nat(3),
});

test('whatever the player tries, nothing is lost, a refusal changes nothing, and the browser foresees it', () => {
  const viewOf = (game) => stateOf({ id: '', version: 1, difficulty: 'easy', game }, 'en');
  const sorted = (holding) => ({
    ...holding,
    units: holding.units.toSorted((a, b) => a.id - b.id),
  });
  const refusals = new Set();

  fc.assert(
    fc.property(fc.nat(), fc.array(whim, { minLength: 220, maxLength: 220 }), (number, whims) => {
      let game = newGame(number, 'easy');
      for (const { unit, ...rest } of whims) {
        const [player] = game.seats;
        const action = {
          ...rest,
          unit_id: player.units[unit % (player.units.length + 1)]?.id ?? 0,
        };
        const [before, components] = [JSON.stringify(game), componentsOf(player)];
        const foreseen = isMove(action) && expectedHolding(viewOf(game), [action]);
        const refusal = action.action === 'autoplay' ? autoplay(game, 1) : perform(game, action);

        if (refusal) {
          refusals.add(refusal);
          expect(JSON.stringify(game)).toBe(before);
        } else if (foreseen) {
          expect(componentsOf(player)).toEqual(components);
          expect(sorted(foreseen)).toEqual(sorted(expectedHolding(viewOf(game), [])));
        }
        expectSound(game);
        game = fromStored(JSON.parse(JSON.stringify(toStored(game))));
      }
      autoplay(game);
      expectSound(game);
      expect(game.seats.map(({ placement }) => placement).sort()).toEqual(PLACES);
    }),
    { numRuns: 8, endOnFailure: true },
  );
  expect(refusals.size).toBeGreaterThanOrEqual(8);
});

test('those who fall together get places of their own, by how far they fell', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -3, max: 1 }), { minLength: 7, maxLength: 7 }),
      (others) => {
        const game = newGame();
        const life = [0, ...others];
        for (const seat of game.seats) {
          seat.hp = life[seat.index];
        }
        withContext(game, settlePlacements);
        const ranked = game.seats.toSorted((a, b) => a.placement - b.placement);
        expect(ranked.map(({ placement }) => placement)).toEqual(PLACES);
        expect(ranked.map(({ index }) => life[index])).toEqual(life.toSorted((a, b) => b - a));
      },
    ),
    { numRuns: 50 },
  );
});

test('a seed gives the same game, in one go or stored after every round', () => {
  const whole = newGame(5);
  autoplay(whole);
  let stepped = newGame(5);
  while (!isFinished(stepped)) {
    autoplay(stepped, 1);
    stepped = fromStored(JSON.parse(JSON.stringify(toStored(stepped))));
  }
  expect(stepped).toEqual(whole);
});

test('the seeds of fights, which are published, do not depend on the secret stream', () => {
  const [one, other] = [1, 2].map((number) => {
    const game = createGame({
      seed: { ...numberedSeed(number), fights: numberedSeed(9).fights },
      difficulty: 'easy',
    });
    perform(game, { action: 'next' });
    return game;
  });
  expect(one.pool).not.toEqual(other.pool);
  expect(one.lastFight.seed).toBe(other.lastFight.seed);
});

test('hard bots save, level, merge, forge and keep ranged units behind', () => {
  const game = createGame({ seed: numberedSeed(1), difficulty: 'hard', firstBot: 'hard' });
  autoplay(game, 18);
  expect(new Set(game.seats.map(({ style }) => style)).size).toBeGreaterThan(1);
  expect(Math.max(...game.seats.map(({ gold }) => gold))).toBeGreaterThanOrEqual(40);
  for (const seat of living(game)) {
    const board = seat.units.filter(isOnBoard);
    expect(seat.level).toBeGreaterThanOrEqual(6);
    expect(board).toHaveLength(boardLimit(seat));
    expect(board.some(({ stars }) => stars > 1)).toBe(true);
    expect(board.flatMap(({ items }) => items).some((item) => !isComponent(item))).toBe(true);
    expect(board.filter(({ kind, spot }) => UNITS[kind].body.range > 1 === spot < 14)).toEqual([]);
  }
});
