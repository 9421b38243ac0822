// Usage: npm run autobattler:length. Prints Markdown: how long shared games take by their timers.
import { range } from '../../lib/engine/math';
import { ABSENCE_MS, MODE_IDS, type ModeId } from '../../lib/games/autobattler/content/modes';
import { isFinished, pickerOf } from '../../lib/games/autobattler/rules/context';
import { createGame } from '../../lib/games/autobattler/rules/game';
import type { Game } from '../../lib/games/autobattler/rules/state';
import { countdownOf, settle } from '../../lib/games/autobattler/rules/timing';
import { MINUTE } from '../../lib/platform/time';
import { median, percentile } from '../bench/row';

const GAMES = 60;
const TABLE_SIZES = [2, 4, 8];

/** Medium bots play the people's seats, and every step waits for its deadline. */
function play(number: number, mode: ModeId, size: number) {
  const people = range(size);
  const skills = Object.fromEntries(people.map((seat) => [seat, 'medium'] as const));
  const game = createGame({
    key: `${number}`,
    mode,
    people,
    difficulty: 'easy',
    skills,
    startsAt: 0,
  });
  let [now, rounds] = [0, 0];
  while (!isFinished(game)) {
    rounds = game.round;
    now = takeStep(game);
  }
  return { rounds, minutes: now / MINUTE };
}

/** The people count as away from the end of planning on: a bot then plans for them, but nothing ends early. */
function takeStep(game: Game): number {
  const now = countdownOf(game, { now: 0, seenAt: () => 0, outages: [] })?.deadline ?? 0;
  const seenAt = pickerOf(game) ? now : now - ABSENCE_MS;
  settle(game, { now, seenAt: () => seenAt, outages: [] }, 1);
  return now;
}

console.log('| Mode | People | Rounds | Minutes | Minutes, p10 to p90 |\n|---|---|---|---|---|');
for (const mode of MODE_IDS) {
  for (const size of TABLE_SIZES) {
    const games = range(GAMES).map((number) => play(number, mode, size));
    const minutes = games.map((game) => game.minutes);
    const [low, middle, high] = [10, 50, 90].map((rank) => percentile(minutes, rank).toFixed(1));
    const rounds = median(games.map((game) => game.rounds));
    console.log(`| ${mode} | ${size} | ${rounds} | ${middle} | ${low} to ${high} |`);
  }
}
