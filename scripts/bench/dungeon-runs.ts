// Runs in Node, in Chromium and in the edge sandbox.
import { clamp } from '@/lib/engine/math';
import { createRandom } from '@/lib/engine/random';
import type { DailyRun } from '@/lib/games/dungeon/rules/daily/run';
import { drawDaily } from '@/lib/games/dungeon/rules/daily/setup';
import { AIM_STEPS, type HeroInput, MOVE_STEPS } from '@/lib/games/dungeon/rules/input';
import { simulation } from '@/lib/games/dungeon/simulation';
import { dailyBot } from '../dungeon/daily-bot';
import { runPlayer } from './proved-runs-player';

const KEY_TICKS = 6;

function entrant(seed: number, shake?: (input: HeroInput) => HeroInput) {
  let bot: ReturnType<typeof dailyBot> | undefined;
  return {
    setup: drawDaily(seed),
    decide(daily: DailyRun) {
      bot ??= dailyBot(daily, shake);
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

/** One axis of the keys, tapped up to ten times a second to follow a tilt in between. */
function tapping(): (tilt: number) => number {
  let [ticks, behind, key] = [0, 0, 0];
  return (tilt) => {
    behind += tilt / MOVE_STEPS - key;
    key =
      ticks++ % KEY_TICKS === 0
        ? clamp(Math.round(tilt / MOVE_STEPS + behind / KEY_TICKS), -1, 1)
        : key;
    return key;
  };
}

/** The aim trembles by up to 2° a tick, here and under the thumb. */
function mouse() {
  const [across, down, tremor] = [tapping(), tapping(), drift('mouse', 6)];
  return entrant(1, ({ moveX, moveY, aim, buttons }) => {
    const [x, y] = [across(moveX), down(moveY)];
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
