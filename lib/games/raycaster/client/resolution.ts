/** The sizes to choose from, in pixels: from 1280×720 down. */
const PIXEL_COUNTS = [921_600, 640_000, 420_000, 230_400, 130_000, 75_000];
const FIRST_CHOICE = 2;
const MAX_WIDTH = 1920;

const FRAMES_PER_VERDICT = 24;
/** In milliseconds per frame. Drawing may take half of a frame at 60 Hz. */
const DRAW_LIMIT = 8.5;
const DRAW_COMFORT = 3.8;
const LATE_FRAME = 22;
/** After stepping down, so many verdicts pass before it tries a step up again. */
const PATIENCE = 15;

/** Chooses how many pixels to draw, so that the frame rate holds. */
export class Resolution {
  private choice = FIRST_CHOICE;
  private waiting = 0;
  private readonly drawTimes: number[] = [];
  private readonly intervals: number[] = [];

  /** For a canvas of this many device pixels. The height is even. */
  sizeFor(width: number, height: number): { width: number; height: number } {
    const fitting = Math.sqrt((PIXEL_COUNTS[this.choice] ?? 0) / (width * height));
    const scale = Math.min(1, fitting, MAX_WIDTH / width);
    return {
      width: Math.max(2, Math.round(width * scale)),
      height: Math.max(2, 2 * Math.round((height * scale) / 2)),
    };
  }

  /** Takes one frame's times. Medians decide, so that one hiccup changes nothing. */
  report(drawMs: number, intervalMs: number): void {
    this.drawTimes.push(drawMs);
    this.intervals.push(intervalMs);
    if (this.drawTimes.length < FRAMES_PER_VERDICT) {
      return;
    }
    const draw = takeMedian(this.drawTimes);
    const isLate = takeMedian(this.intervals) > LATE_FRAME;
    this.waiting--;
    // Late frames with quick drawing mean a display of 30 Hz, which fewer pixels would not help.
    if (draw > DRAW_LIMIT || (isLate && draw > DRAW_COMFORT)) {
      this.choice = Math.min(PIXEL_COUNTS.length - 1, this.choice + 1);
      this.waiting = PATIENCE;
    } else if (draw < DRAW_COMFORT && !isLate && this.waiting <= 0) {
      this.choice = Math.max(0, this.choice - 1);
    }
  }
}

function takeMedian(values: number[]): number {
  return values.splice(0).sort((a, b) => a - b)[FRAMES_PER_VERDICT / 2] ?? 0;
}
