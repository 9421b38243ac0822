import { expect, test } from 'vitest';
import { Play } from '@/lib/games/match3/client/play';
import { withChange } from '@/lib/games/match3/client/standings';
import { isLegalSwap, legalSwaps } from '@/lib/games/match3/rules/matches';
import { levelOf } from './boards';

function start(fields, resumed = {}) {
  const play = new Play({
    stage: { level: levelOf(fields) },
    seed: 3,
    moves: [],
    clockMs: 0,
    onChange() {},
    ...resumed,
  });
  return {
    play,
    state: () => play.store.getState(),
    move: () => play.swap(legalSwaps(play.game.board)[0].from, legalSwaps(play.game.board)[0].to),
    wait(seconds) {
      for (let step = 0; step < seconds * 8; step++) {
        play.step(1 / 8);
      }
    },
  };
}

test('the clock starts with the first move, stops on pause, and ends the level', () => {
  const { play, state, move, wait } = start({ timeLimit: 20, moveLimit: null });
  wait(60);
  move();
  wait(8);
  play.setPaused(true);
  wait(60);
  expect(move()).toBe(false);
  play.setPaused(false);
  move();
  expect(play.moves.map(({ at }) => at)).toEqual([0, 8000]);

  wait(11.5);
  expect(state().ending).toBe(null);
  wait(0.5);
  expect([state().ending, move()]).toEqual(['outOfTime', false]);
});

test('a timed level is resumed paused, with its board and its clock', () => {
  const first = start({ timeLimit: 20 });
  first.move();
  first.wait(7);
  const { state } = start(
    { timeLimit: 20 },
    { moves: first.play.moves, clockMs: first.play.clockMs },
  );
  expect(state()).toMatchObject({
    isPaused: true,
    isBusy: false,
    playedSeconds: 7,
    still: first.state().still,
  });
});

test('a legal move is hinted after six idle seconds, until the next move', () => {
  const { state, move, wait } = start();
  wait(5.5);
  expect(state().hint).toBe(null);
  wait(0.5);
  expect(isLegalSwap(state().hint.from, state().hint.to)).toBe(true);
  move();
  expect(state().hint).toBe(null);
});

test('standings take a change only if it is newer, and rank wins first', () => {
  const change = (attemptId, score, moveCount, more) => ({
    attemptId,
    score,
    moveCount,
    isCompleted: false,
    isFinished: false,
    ...more,
  });
  const { entries } = [
    change('a', 500, 2),
    change('a', 100, 1),
    change('b', 500, 1),
    change('c', 90, 3, { isCompleted: true, isFinished: true }),
    change('c', 80, 3),
  ].reduce(withChange, { entries: [], me: { attemptId: 'b' } });
  expect(entries.map(({ rank, attemptId, score, isMe }) => [rank, attemptId, score, isMe])).toEqual(
    [
      [1, 'c', 90, false],
      [2, 'a', 500, false],
      [2, 'b', 500, true],
    ],
  );
});
