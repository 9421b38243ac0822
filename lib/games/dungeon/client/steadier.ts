import { AIM_STEPS, Button, type HeroInput, NO_INPUT } from '../rules/input';
import type { Hero, Run } from '../rules/state';

/** In steps of aim. Between attacks, the aim only turns the picture of a weapon. */
const IDLE_AIM = 16;
/** In steps of tilt. A resting thumb trembles by this much. */
const TREMOR = 1;

/** Leaves out the changes that nobody means, which would only swell a run's log. */
export class Steadier {
  private last = NO_INPUT;

  take({ tick, heroes }: Run, hero: Hero, input: HeroInput): HeroInput {
    const { moveX, moveY, aim, buttons } = input;
    const { last } = this;
    const isTremor =
      isWalking(input) &&
      isWalking(last) &&
      Math.max(Math.abs(moveX - last.moveX), Math.abs(moveY - last.moveY)) <= TREMOR;
    // With a partner, the host's clock decides when a weapon is ready.
    const isReady = hero.attackAt <= tick + 1 || heroes.length > 1;
    const move = isTremor ? last : input;
    this.last = {
      moveX: move.moveX,
      moveY: move.moveY,
      aim:
        (buttons & Button.attack && isReady) || buttons & Button.skill
          ? aim
          : coarse(aim, last.aim),
      buttons,
    };
    return this.last;
  }
}

function isWalking({ moveX, moveY }: HeroInput): boolean {
  return moveX !== 0 || moveY !== 0;
}

function coarse(aim: number, last: number): number {
  const gap = Math.abs(aim - last);
  return Math.min(gap, AIM_STEPS - gap) < IDLE_AIM * 0.75
    ? last
    : (Math.round(aim / IDLE_AIM) * IDLE_AIM) % AIM_STEPS;
}
