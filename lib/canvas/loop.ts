/** After a longer stall, such as a hidden tab, the rest is dropped instead of caught up on. */
const MAX_FRAME_SECONDS = 0.25;

export interface Loop {
  readonly stepsPerSecond: number;
  /** Advances the world by exactly one step, of `seconds`. */
  step(seconds: number): void;
  /** `ahead` is how far time has gone into the next step, from 0 to 1. */
  draw(ahead: number): void;
}

/** Runs a fixed time step, so that the speed is the same on every display, until `signal` aborts. */
export function runLoop({ stepsPerSecond, step, draw }: Loop, signal: AbortSignal): void {
  let lastFrameMs: number | undefined;
  let owedSteps = 0;

  function frame(nowMs: number): void {
    if (signal.aborted) {
      return;
    }
    requestAnimationFrame(frame);

    owedSteps +=
      Math.min((nowMs - (lastFrameMs ?? nowMs)) / 1000, MAX_FRAME_SECONDS) * stepsPerSecond;
    lastFrameMs = nowMs;
    for (; owedSteps >= 1; owedSteps--) {
      step(1 / stepsPerSecond);
    }
    draw(owedSteps);
  }

  requestAnimationFrame(frame);
}
