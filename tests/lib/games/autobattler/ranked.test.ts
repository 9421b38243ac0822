import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '@/lib/engine/math';
import { counterPosition } from '@/lib/games/autobattler/rules/bots/planning';
import { SKILLS } from '@/lib/games/autobattler/rules/bots/temperaments';
import { simulate } from '@/lib/games/autobattler/rules/combat/fight';
import { contextOf, living } from '@/lib/games/autobattler/rules/context';
import { createGame, perform } from '@/lib/games/autobattler/rules/game';
import { rivalOf } from '@/lib/games/autobattler/rules/pairing';
import { lineupOf } from '@/lib/games/autobattler/rules/roster';
import { closeRound } from '@/lib/games/autobattler/rules/rounds';
import { allPresent, settle } from '@/lib/games/autobattler/rules/timing';
import {
  botRating,
  botsFor,
  FIRST_RATING,
  pointsOf,
  ratingAfter,
} from '@/lib/games/autobattler/server/ratings';
import { autoplay, expectSound, newGame, viewOf } from './staging';

const SEATS = range(8);

function rankedGame(people, ratings = SEATS.map(() => FIRST_RATING)) {
  return createGame({ key: 'ranked', mode: 'full', difficulty: 'easy', people, ratings });
}

test('a better place never earns less, the first never loses, and the last never gains', () => {
  const rating = fc.record({
    mu: fc.integer({ min: 0, max: 60 }),
    sigma: fc.constantFrom(1, 1.5, 2.5),
  });
  fc.assert(
    fc.property(fc.array(rating, { minLength: 8, maxLength: 8 }), (ratings) => {
      const points = SEATS.map((shift) => {
        const seats = SEATS.map((index) => ({ index, placement: 1 + ((index + shift) % 8) }));
        return pointsOf(ratingAfter({ ratings, seats }, seats[0]));
      });
      expect(points).toEqual(points.toSorted((a, b) => b - a));
      expect(points[0]).toBeGreaterThanOrEqual(pointsOf(ratings[0]));
      expect(points[7]).toBeLessThanOrEqual(pointsOf(ratings[0]));
    }),
    { seed: 1 },
  );
});

test.each([800, 1000, 1200, 1300, 1500])('the bots for %i points average about that', (points) => {
  const total = botsFor(points, 7).reduce((sum, skill) => sum + pointsOf(botRating(skill)), 0);
  expect(Math.abs(total / 7 - points)).toBeLessThan(35);
});

test.each([1, 4, 5, 7])('resigning in round %i leaves the others a sound round', (round) => {
  const game = rankedGame(SEATS);
  while (game.round < round) {
    for (const seat of living(game)) {
      perform(game, seat, { action: 'next' });
    }
    settle(game, allPresent(0), 1);
  }
  for (const index of [3, 0, 6, 1, 7, 2]) {
    const worstOpen = living(game).length;
    perform(game, game.seats[index], { action: 'resign' });
    settle(game, allPresent(0), 1);
    expect([game.seats[index].placement, game.round]).toEqual([worstOpen, round]);
    expectSound(game);
    const rivals = living(game).map((seat) => rivalOf(game.pairings, seat.index)?.seat);
    const isDuel = round === 4 || round === 5;
    expect(rivals.map((seat) => game.seats[seat]?.placement)).toEqual(
      rivals.map(() => (isDuel ? null : undefined)),
    );
    expect(game.carouselQueue).toHaveLength(round === 7 ? worstOpen - 1 : 0);
  }
  perform(game, game.seats[4], { action: 'resign' });
  settle(game, allPresent(0), 1);
  expect(game.seats.map(({ placement }) => placement)).toEqual([7, 5, 3, 8, 2, 1, 6, 4]);
  expectSound(game);
});

test('an expert stays within its budget and the rules, and wins more of the fights it prepares', () => {
  const wins = { before: 0, after: 0 };
  const game = createGame({ key: 'expert', mode: 'full', difficulty: 'hard', people: [] });
  while (game.round < 20) {
    closeRound(game);
    for (const { home, away } of game.round > 14 ? game.pairings : []) {
      const copy = structuredClone(game);
      const seat = Object.assign(copy.seats[home], { skill: 'expert' });
      const countWins = () =>
        range(5).filter(
          (seed) => simulate([lineupOf(seat), lineupOf(game.seats[away])], seed).outcome === 'won',
        ).length;
      wins.before += countWins();
      expect(counterPosition(contextOf(copy), seat)).toBeLessThanOrEqual(SKILLS.expert.searchTicks);
      wins.after += countWins();
      expectSound(copy);
      expect(seat.gold).toBe(game.seats[home].gold);
    }
  }
  expect(wins.after).toBeGreaterThan(wins.before);
});

test('once the player is placed, the state has every seat’s final board and life by round', () => {
  const game = newGame();
  const lives = [];
  while (game.seats[0].placement === null) {
    expect(viewOf(game).results).toBeNull();
    autoplay(game, 1);
    lives.push(game.seats[0].hp);
  }
  const { results } = viewOf(game);
  expect(results[0].hp_by_round).toEqual(lives);
  expect(
    results.map(({ board, hp_by_round }) => [board, hp_by_round.length, hp_by_round.at(-1)]),
  ).toEqual(game.seats.map(({ finalBoard, finalRound, hp }) => [finalBoard, finalRound, hp]));
});
