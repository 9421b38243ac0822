import fc from 'fast-check';
import { expect, test } from 'vitest';
import { record } from '@/lib/games/autobattler/client/fight/recording';
import { ABSENCE_MS } from '@/lib/games/autobattler/content/modes';
import { labelOf } from '@/lib/games/autobattler/rules/calendar';
import { cellOf } from '@/lib/games/autobattler/rules/combat/hexes';
import { isFinished, livingPeople, pickerOf } from '@/lib/games/autobattler/rules/context';
import { createGame, perform } from '@/lib/games/autobattler/rules/game';
import { cutShort } from '@/lib/games/autobattler/rules/rounds';
import { countdownOf, dueAt, settle } from '@/lib/games/autobattler/rules/timing';
import { fromStored, toStored } from '@/lib/games/autobattler/server/stored-game';
import { expectSound, whim } from './staging';

const NEXT = { action: 'next' };

/** A timed game, with a clock that moves only when told to. */
function openTable(people, number = 1, mode = 'quick') {
  const game = createGame({ key: `${number}`, mode, people, difficulty: 'easy', startsAt: 0 });
  const seen = Object.fromEntries(people.map((seat) => [seat, 0]));
  const attendance = { now: 0, seenAt: (seat) => seen[seat], outages: [] };
  const table = {
    game,
    seen,
    attendance,
    countdown: () => countdownOf(game, attendance),
    /** Lets time pass, in which these people keep their pages open. */
    wait(ms, present = people) {
      attendance.now += ms;
      for (const seat of present) {
        seen[seat] = attendance.now;
      }
      return settle(game, attendance, 5);
    },
    act(seat, action) {
      seen[seat] = attendance.now;
      const refusal = perform(game, game.seats[seat], action);
      settle(game, attendance, 5);
      return refusal;
    },
    skipTo(label) {
      while (labelOf(game.round) !== label) {
        for (const seat of people) {
          table.act(seat, { action: 'autoplay', rounds: 1 });
        }
      }
      return table;
    },
  };
  return table;
}

test('a round is fought when all living people are ready, or at its deadline', () => {
  const { game, act, wait, countdown } = openTable([2, 6]);
  act(2, NEXT);
  act(2, { action: 'unready' });
  act(6, NEXT);
  expect([game.round, countdown()]).toEqual([1, { startsAt: 0, deadline: 35_000 }]);
  wait(10_000);
  act(2, NEXT);
  expect(game.round).toBe(2);

  const ticks = Math.max(...livingPeople(game).map(({ person }) => person.lastFight.ticks));
  const { startsAt, deadline } = countdown();
  expect([startsAt - 10_000 > ticks * 50, deadline - startsAt]).toEqual([true, 25_000]);
  expect([wait(deadline - 10_001), wait(1), game.round]).toEqual([false, true, 3]);
});

test('an augment that is not picked by the deadline is picked, and nothing is bought', () => {
  const { game, wait, countdown, attendance } = openTable([0, 1]).skipTo('2-1');
  const { augmentOffer, person } = game.seats[1];
  const offer = [...augmentOffer];
  person.log = [];
  wait(countdown().deadline - attendance.now);
  expect(game.seats[1].augments).toEqual([expect.toBeOneOf(offer)]);
  expect(person.log.map(({ type }) => type)).not.toContain('bought');
});

test('the carousel is picked in turn, with a deadline for each person', () => {
  const { game, act, wait, countdown, attendance } = openTable([1, 3, 4]).skipTo('2-4');
  const [first, second, third] = game.carouselQueue.filter((seat) => game.seats[seat].person);
  const pick = { action: 'pick_carousel', index: 0 };
  const prizesOf = (seat) => game.seats[seat].person.log.filter(({ type }) => type === 'prize');
  const opening = countdown();
  expect(act(second, pick)).toBe('not_your_turn');

  const [{ kind }] = game.carousel;
  act(first, pick);
  // The first has skipped the fight, which costs the second none of their time.
  expect([prizesOf(first), countdown()]).toMatchObject([[{ kind }], opening]);
  expect(act(first, pick)).toBe('not_on_offer');

  wait(opening.deadline - attendance.now);
  expect([prizesOf(second).length, pickerOf(game).index]).toEqual([1, third]);
  expect(countdown().deadline - attendance.now).toBe(8000);
  act(third, pick);
  expect([labelOf(game.round), game.carousel]).toEqual(['2-4', []]);
});

test('nobody waits for an absent person, whose seat a bot plays until they are back', () => {
  const { game, act, wait, attendance } = openTable([0, 7], 1, 'full');
  const { person } = game.seats[7];
  wait(55_000, [0]);
  act(0, NEXT);
  expect([game.round, person.missedRounds, dueAt(game, attendance)]).toEqual([2, 0, ABSENCE_MS]);
  wait(5000, [0]);
  act(0, NEXT);
  expect([game.round, person.missedRounds, game.seats[7].units.length > 0]).toEqual([4, 2, true]);

  wait(1000);
  act(0, NEXT);
  expect(game.round).toBe(4);
});

test('with everyone away the timer sets the pace, and one read settles five rounds at most', () => {
  const { game, wait, countdown, attendance } = openTable([0, 1]);
  wait(ABSENCE_MS + 1000, []);
  expect([game.round, countdown().startsAt > attendance.now]).toEqual([2, true]);
  wait(3_600_000, []);
  expect(game.round).toBe(7);
});

test('an outage gives back the countdown, and makes nobody absent', () => {
  const { game, wait, countdown, attendance, act } = openTable([0, 1]);
  attendance.outages.push({ beganAt: 30_000, endedAt: 600_000 });
  expect([wait(600_000, []), countdown().deadline]).toEqual([false, 635_000]);
  act(0, NEXT);
  expect(game.round).toBe(1);
});

test('two people see the same duel, each from their own side', () => {
  const { game } = openTable([0, 1, 2, 3, 4, 5, 6, 7]).skipTo('2-3');
  for (const { index, person } of game.seats) {
    const { lastFight } = person;
    const [own, rivals] = [lastFight, game.seats[lastFight.rival].person.lastFight].map(record);
    expect(rivals.report).toMatchObject({ rival: index, seed: lastFight.seed });
    const cells = own.fighters
      .filter(({ side }) => side === 0)
      .map(({ index }) => own.conditions[0][index].cell);
    expect(cells).toEqual(lastFight.lineups[0].units.map((unit) => cellOf(unit, 0)));
    const sidesLeft = new Set(
      own.fighters.filter(({ health }) => health > 0).map(({ side }) => side),
    );
    expect(sidesLeft.has(1)).toBe(lastFight.outcome !== 'won');
    const steps = ({ events }) => events.flat().flatMap(({ to }) => to ?? []);
    expect(steps(own).map((cell) => 55 - cell)).toEqual(steps(rivals));
  }
});

test('a game that is ended in mid-carousel places everyone, and loses no copy', () => {
  const { game } = openTable([0, 1]).skipTo('2-4');
  cutShort(game);
  expectSound(game);
  expect(game.seats.map(({ placement }) => placement).sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});

const happening = fc.record({
  whim,
  who: fc.nat(7),
  ms: fc.constantFrom(0, 0, 0, 500, 3000, 20_000),
  change: fc.constantFrom(...Array(30).fill('none'), 'leaves', 'leaves', 'returns', 'deleted'),
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'whole games of %i people with drop-outs keep every copy, wait within bounds, and place everyone',
  (size) => {
    const seating = fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7], {
      minLength: size,
      maxLength: size,
    });
    const evening = fc.array(happening, { minLength: 150, maxLength: 150 });
    fc.assert(
      fc.property(fc.nat(), seating, evening, (number, people, happenings) => {
        const { game, seen, act, wait, attendance } = openTable(people, number);
        const present = new Set(people);
        for (const {
          whim: { unit, ...action },
          who,
          ms,
          change,
        } of happenings) {
          const seat = game.seats[people[who % size]];
          wait(ms, present);
          if (change === 'returns' && seen[seat.index] !== null) {
            present.add(seat.index);
          } else if (change !== 'none') {
            present.delete(seat.index);
            seen[seat.index] = change === 'deleted' ? null : seen[seat.index];
          }
          if (present.has(seat.index)) {
            const others = () =>
              JSON.stringify({ ...game, pool: 0, seats: game.seats.with(seat.index, 0) });
            const before = others();
            perform(game, seat, { ...action, unit_id: seat.units[unit]?.id ?? 0 });
            expect(others()).toBe(before);
            act(seat.index, { action: 'lock' });
          }
          expectSound(game);
          // The longest fight at double speed, and a round with augments.
          expect(isFinished(game) || dueAt(game, attendance) <= attendance.now + 60_000).toBe(true);
        }
        expect(fromStored(JSON.parse(JSON.stringify(toStored(game))))).toEqual(game);

        for (let minute = 0; minute < 100 && !isFinished(game); minute++) {
          wait(60_000, present);
        }
        expectSound(game);
        const ranked = game.seats.toSorted((a, b) => a.placement - b.placement);
        expect(ranked.map(({ placement }) => placement)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
        const lasted = ranked.map(({ finalRound }) => finalRound);
        expect(lasted).toEqual(lasted.toSorted((a, b) => b - a));
        expect(ranked.slice(1).filter(({ hp }) => hp > 0)).toEqual([]);
      }),
      { numRuns: 3, endOnFailure: true },
    );
  },
);
