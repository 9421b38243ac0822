import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectedHolding, isMove } from '@/lib/games/autobattler/client/prediction';
import { isComponent } from '@/lib/games/autobattler/content/items';
import { UNITS } from '@/lib/games/autobattler/content/units';
import { LAST_ROUND, waveOf } from '@/lib/games/autobattler/rules/calendar';
import { contextOf, isFinished, living } from '@/lib/games/autobattler/rules/context';
import { boardLimit } from '@/lib/games/autobattler/rules/economy';
import { createGame } from '@/lib/games/autobattler/rules/game';
import { settlePlacements } from '@/lib/games/autobattler/rules/placements';
import { closeRound } from '@/lib/games/autobattler/rules/rounds';
import { isOnBoard } from '@/lib/games/autobattler/rules/spots';
import { fromStored, toStored } from '@/lib/games/autobattler/server/stored-game';
import {
  autoplay,
  componentsOf,
  expectSound,
  newGame,
  play,
  playerOf,
  viewOf,
  whim,
} from './staging';

const botGame = (number, difficulty, skills) =>
  createGame({ key: `${number}`, mode: 'full', people: [], difficulty, skills });

const PLACES = [1, 2, 3, 4, 5, 6, 7, 8];
const difficulty = fc.constantFrom('easy', 'medium', 'hard');

test('bot games keep every copy and item, pair everyone once, and end in places 1 to 8', () => {
  let ghosts = 0;
  fc.assert(
    fc.property(fc.nat(), difficulty, difficulty, (number, firstBot, others) => {
      const game = botGame(number, others, { 0: firstBot });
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

        closeRound(game);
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

test('whatever the player tries, nothing is lost, a refusal changes nothing, and the browser foresees it', () => {
  const sorted = (holding) => ({
    ...holding,
    units: holding.units.toSorted((a, b) => a.id - b.id),
  });
  const refusals = new Set();

  fc.assert(
    fc.property(fc.nat(), fc.array(whim, { minLength: 220, maxLength: 220 }), (number, whims) => {
      let game = newGame(number, 'easy', number % 8);
      for (const { unit, ...rest } of whims) {
        const player = playerOf(game);
        const action = {
          ...rest,
          unit_id: player.units[unit % (player.units.length + 1)]?.id ?? 0,
        };
        const [before, components] = [JSON.stringify(game), componentsOf(player)];
        const foreseen = isMove(action) && expectedHolding(viewOf(game), [action]);
        const refusal = play(game, action);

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
        game.round = LAST_ROUND;
        for (const seat of game.seats) {
          seat.hp = life[seat.index];
        }
        settlePlacements(contextOf(game));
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
  const outcomeOf = ({ seats }) => seats.map(({ person, ...seat }) => [seat, person?.log]);
  expect(outcomeOf(stepped)).toEqual(outcomeOf(whole));
});

test('a fight’s seed, which is published, follows from the key and from nothing that deals shops', () => {
  const [plain, rerolled, other] = [newGame(1), newGame(1), newGame(2)];
  play(rerolled, { action: 'reroll' });
  rerolled.draws += 5;
  const [seed, ...rest] = [plain, rerolled, other].map((game) => {
    play(game, { action: 'next' });
    return playerOf(game).person.lastFight.seed;
  });
  expect(playerOf(rerolled).shop).not.toEqual(playerOf(plain).shop);
  expect(rest.map((each) => each === seed)).toEqual([true, false]);
});

test('when the only person is out, the bots play out the other placings', () => {
  const game = newGame(3, 'hard', 5);
  while (!isFinished(game)) {
    play(game, { action: 'next' });
  }
  const { finalRound, placement } = playerOf(game);
  expect([placement, game.round > finalRound + 5]).toEqual([8, true]);
  expect(game.seats.filter(({ hp }) => hp > 0).length).toBeLessThanOrEqual(1);
  expect(viewOf(game)).toMatchObject({ round: finalRound, last_fight: { round: finalRound } });
  expect(viewOf(game).log.at(-1).text).toBe('You finished in place 8');
});

test('hard bots save, level, merge, forge and keep ranged units behind', () => {
  const game = botGame(3, 'hard');
  while (game.round <= 18) {
    closeRound(game);
  }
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
