// Runs in Node, in Chromium and in the edge sandbox.
import { createRandom, type Random } from '@/lib/engine/random';
import { Quantiser } from '@/lib/games/raycaster/client/quantiser';
import { LEVEL_COUNT, VARIANT_COUNT } from '@/lib/games/raycaster/content/campaign';
import { Difficulty } from '@/lib/games/raycaster/content/types';
import { isExitOpen } from '@/lib/games/raycaster/rules/aims';
import { setupOf } from '@/lib/games/raycaster/rules/courses';
import { commandOf } from '@/lib/games/raycaster/rules/input';
import { type RunState, simulation } from '@/lib/games/raycaster/rules/run';
import type { Command } from '@/lib/games/raycaster/rules/state';
import { runBot } from '../raycaster/bot';
import { runPlayer } from './proved-runs-player';

const DIFFICULTIES = Object.values(Difficulty);
const RADIANS_PER_PIXEL = { mouse: 0.0022, touch: 0.0065 };

/** Noise that wanders, as a hand does, instead of jumping about. */
function drift(random: Random, size: number): () => number {
  let value = 0;
  return () => {
    value = 0.8 * value + random.between(-size, size);
    return value;
  };
}

/** The bot through a hand that is never still. It does not take the exit, and so lasts ten minutes. */
function unsteady(shake: (command: Command) => Partial<Command>) {
  const [decide, quantiser] = [runBot(), new Quantiser()];
  return {
    setup: setupOf(6, 0, 1),
    decide(run: RunState) {
      const command = commandOf(decide(run));
      const uses = command.uses && !isExitOpen(run.world);
      return { command: quantiser.take({ ...command, ...shake(command), uses }) };
    },
  };
}

function mouse() {
  const pixels = drift(createRandom(1, 'mouse'), 6);
  const unit = RADIANS_PER_PIXEL.mouse;
  return unsteady(({ forward, right, turn }) => {
    const length = Math.hypot(Math.round(forward), Math.round(right)) || 1;
    return {
      forward: Math.round(forward) / length,
      right: Math.round(right) / length,
      turn: Math.round(turn / unit + pixels()) * unit,
    };
  });
}

function thumbs() {
  const random = createRandom(1, 'thumbs');
  const [pixels, ahead, aside] = [drift(random, 2), drift(random, 0.03), drift(random, 0.03)];
  return unsteady(({ forward, right, turn }) => ({
    forward: forward + ahead(),
    right: right + aside(),
    turn: turn + pixels() * RADIANS_PER_PIXEL.touch,
  }));
}

export const player = runPlayer({
  simulation,
  bot(index) {
    const setup = setupOf(index % LEVEL_COUNT, index % VARIANT_COUNT, index);
    const difficulty = DIFFICULTIES[index % DIFFICULTIES.length] ?? setup.difficulty;
    const decide = runBot();
    return { setup: { ...setup, difficulty }, decide: (run) => ({ command: decide(run) }) };
  },
  hands: { 'mouse and keys': mouse, 'two thumbs': thumbs },
});
