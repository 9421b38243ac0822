import { commandOf, FULL_TILT, type Input, inputOf } from '../rules/input';
import type { Command } from '../rules/state';

/** In units of tilt. A resting thumb trembles by less, which would only swell a run's log. */
const TREMOR = 1;

/** Turns what the hands do into whole numbers, step after step. */
export class Quantiser {
  /** Radians that no input has taken yet. They wait, or a slow turn would never add up to one unit. */
  turned = 0;
  private tilt = [0, 0];

  take(command: Command): Input {
    const turn = this.turned + command.turn;
    const input = inputOf({ ...command, turn });
    this.turned = turn - commandOf(input).turn;
    this.tilt = this.tilt.map((before, axis) => {
      const now = input[axis] ?? 0;
      const isAtStop = now % FULL_TILT === 0;
      return isAtStop || Math.abs(now - before) > TREMOR ? now : before;
    });
    return [...this.tilt, ...input.slice(this.tilt.length)];
  }
}
