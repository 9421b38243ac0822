// Runs in Node, in Chromium and in the edge sandbox.
import { clamp } from '@/lib/engine/math';
import { createRandom } from '@/lib/engine/random';
import type { DailyRun } from '@/lib/games/dungeon/rules/daily/run';
import { drawDaily } from '@/lib/games/dungeon/rules/daily/setup';
import { AIM_STEPS, type HeroInput, MOVE_STEPS } from '@/lib/games/dungeon/rules/input';
import { numbersOf, simulation } from '@/lib/games/dungeon/simulation';
import { dailyBot } from '../dungeon/daily-bot';
import { runPlayer } from './proved-runs-player';

function entrant(seed: number, shake = (input: HeroInput) => input) {
  let bot: ReturnType<typeof dailyBot> | undefined;
  return {
    setup: drawDaily(seed),
    decide(daily: DailyRun) {
      bot ??= dailyBot(daily, (input) => numbersOf(shake(input)));
      return bot();
    },
  };
}

/** Noise that wanders, as a hand does, instead of jumping about. */
function drift(name: string, size: number): () => number {
  const random = createRandom(1, name);
  let value = 0;
  return () => {
    value = 0.8 * value + random.between(-size, size);
    return value;
  };
}

const turned = (aim: number, by: number) => Math.round(aim + by) & (AIM_STEPS - 1);
const tilted = (tilt: number) => clamp(Math.round(tilt), -MOVE_STEPS, MOVE_STEPS) | 0;

/** The aim trembles by up to 2° a tick, and the keys know eight directions. */
function mouse() {
  const tremor = drift('mouse', 6);
  return entrant(1, ({ moveX, moveY, aim, buttons }) => {
    const [x, y] = [Math.round(moveX / MOVE_STEPS), Math.round(moveY / MOVE_STEPS)];
    const tilt = MOVE_STEPS / (Math.hypot(x, y) || 1);
    return {
      moveX: tilted(x * tilt),
      moveY: tilted(y * tilt),
      aim: turned(aim, tremor()),
      buttons,
    };
  });
}

function thumbs() {
  const [across, down, tremor] = [drift('x', 0.5), drift('y', 0.5), drift('aim', 6)];
  return entrant(1, ({ moveX, moveY, aim, buttons }) => ({
    moveX: tilted(moveX + across()),
    moveY: tilted(moveY + down()),
    aim: turned(aim, tremor()),
    buttons,
  }));
}

export const player = runPlayer({
  simulation,
  bot: (index) => entrant(index),
  hands: { 'mouse and keys': mouse, 'two thumbs': thumbs },
});
