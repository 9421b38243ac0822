import { describe, expect, test } from 'vitest';
import { range, sum } from '@/lib/engine/math';
import { createRandom } from '@/lib/engine/random';
import { countPairings, nextPairing } from '@/lib/games/connect-four/rules/round/schedule';
import { historyOf, pointsOf, tableOf } from '@/lib/games/connect-four/rules/round/table';

const RESULTS = [
  ['won', 'lost'],
  ['lost', 'won'],
  ['won', 'lost'],
  ['drawn', 'drawn'],
];

/** A whole round with random results, in which players go and come back at this rate. */
function playOut(players, seed, dropRate = 0) {
  const random = createRandom(seed, `round of ${players}`);
  const pairings = [];
  let isAway = range(players).map(() => false);
  for (const _ of range(countPairings(players))) {
    isAway = isAway.map((was) => was !== random.int(0, 99) < dropRate * 100);
    const pairing = nextPairing(isAway, pairings, () => 'game');
    const encounters = pairing.encounters.map((each) => {
      expect(each.gameId === null).toBe(each.seats.some((seat) => isAway[seat]));
      return { ...each, marks: each.marks ?? random.pick(RESULTS) };
    });
    pairings.push({ ...pairing, encounters });
  }
  return pairings;
}

const balanceOf = (seat, pairings) =>
  sum(historyOf(seat, pairings).map((each) => each.isPlayed * (each.movedFirst ? 1 : -1)));

describe.each(range(15).map((index) => index + 2))('%i players', (players) => {
  const seats = range(players);
  const rounds = (dropRate) => range(12).map((seed) => playOut(players, seed, dropRate));

  test.each([0, 0.2])(
    'sit once a pairing, and never repeat an opponent or a bye (%d drop out)',
    (rate) => {
      for (const pairings of rounds(rate)) {
        for (const { encounters, bye } of pairings) {
          const seated = [...encounters.flatMap((each) => each.seats), ...(bye ? [bye.seat] : [])];
          expect(seated.toSorted((a, b) => a - b)).toEqual(seats);
        }
        const byes = pairings.flatMap(({ bye }) => bye?.seat ?? []);
        expect(new Set(byes).size).toBe(byes.length);
        for (const seat of seats) {
          const opponents = historyOf(seat, pairings).map(({ opponent }) => opponent);
          expect(new Set(opponents).size).toBe(opponents.length);
          if (players <= 6) {
            expect(opponents).toHaveLength(players - 1);
          }
        }
      }
    },
  );

  test('have balanced colours, and are placed by their points', () => {
    for (const pairings of rounds(0)) {
      const worst = Math.max(...seats.map((seat) => Math.abs(balanceOf(seat, pairings))));
      expect(worst).toBeLessThanOrEqual(players <= 6 ? 1 - (players % 2) : 2);
      const ranked = tableOf(players, pairings).toSorted((a, b) => a.place - b.place);
      expect(ranked[0].place).toBe(1);
      const points = ranked.map((row) => row.points);
      expect(points).toEqual(points.toSorted((a, b) => b - a));
    }
  });
});

const decided = (seats, marks = ['won', 'lost']) => ({ seats, gameId: 'game', marks });
const pairingOf = (...encounters) => ({ encounters, bye: null });

describe('the Swiss system', () => {
  test('pairs winners with winners, and gives the bye to a loser', () => {
    const present = range(9).map(() => false);
    const first = nextPairing(present, [], () => 'game');
    const encounters = first.encounters.map(({ seats }, index) =>
      decided(seats, RESULTS[index % 2]),
    );
    const earlier = [{ ...first, encounters }];
    const second = nextPairing(present, earlier, () => 'game');
    const gaps = second.encounters.filter(
      ({ seats: [a, b] }) => pointsOf(a, earlier) !== pointsOf(b, earlier),
    );
    // Five have a point, so one of them has to meet a loser.
    expect([gaps.length, pointsOf(second.bye.seat, earlier)]).toEqual([1, 0]);
  });

  test('pairs the absent with each other, so that those present all play', () => {
    const isAway = range(9).map((seat) => [0, 3, 6].includes(seat));
    const { encounters, bye } = nextPairing(isAway, [], () => 'game');
    expect(encounters.filter(({ gameId }) => gameId)).toHaveLength(3);
    expect([isAway[bye.seat], bye.points]).toEqual([true, 0]);
  });
});

describe('the table', () => {
  const placesOf = (players, pairings) => tableOf(players, pairings).map(({ place }) => place);

  test('breaks a tie by the points of the opponents met, then of those beaten', () => {
    const pairings = [
      pairingOf(decided([0, 1]), decided([2, 3])),
      pairingOf(decided([0, 2]), decided([1, 3])),
      pairingOf(decided([3, 0]), decided([1, 2])),
    ];
    expect(placesOf(4, pairings)).toEqual([1, 2, 4, 3]);
    const swiss = [
      pairingOf(decided([0, 1]), decided([2, 3]), decided([4, 5])),
      pairingOf(decided([0, 2]), decided([1, 4]), decided([3, 5])),
    ];
    // 1 and 2 lost to the winner, 3 and 4 beat only the last.
    expect(placesOf(6, swiss)).toEqual([1, 2, 2, 4, 4, 6]);
  });

  test('ranks one who has sat out above one who has lost', () => {
    expect(placesOf(3, [pairingOf(decided([0, 1]))])).toEqual([1, 3, 2]);
  });

  test('places nobody before a game is decided, and never one who missed every game', () => {
    const unfinished = decided([0, 1], ['unfinished', 'unfinished']);
    expect(placesOf(2, [pairingOf(unfinished)])).toEqual([null, null]);
    const forfeit = decided([2, 3], ['won', 'absent']);
    expect(placesOf(4, [pairingOf(unfinished, forfeit)])).toEqual([2, 2, 1, null]);
  });
});
