/** In CSS pixels per event. A smaller move is never taken for a spike. */
const LEAST_SPIKE = 150;
/** A hand does not speed up by more than this factor from one event to the next, */
const MOST_GAIN = 4;
/** nor does it slow down by more than this one. */
const MOST_LOSS = 8;

/** An iPad cannot, even with a trackpad. */
export function canLockPointer(): boolean {
  return 'requestPointerLock' in Element.prototype;
}

/**
 * Under pointer lock, browsers now and then report one move of hundreds of pixels that no hand
 * made. The filter takes each `movementX` and gives how far to turn. It holds a sudden large move
 * back for one event: a real flick goes on in the same direction, and then counts in full.
 */
export function spikeFilter(): (pixels: number) => number {
  let last = 0;
  let held = 0;
  return (pixels) => {
    if (pixels === 0) {
      return 0;
    }
    const confirmed = held !== 0 && pixels / held >= 1 / MOST_LOSS ? held : 0;
    const follows = last / pixels >= 1 / MOST_GAIN;
    held = Math.abs(pixels) > LEAST_SPIKE && !follows && !confirmed ? pixels : 0;
    last = held ? last : pixels;
    return held ? 0 : confirmed + pixels;
  };
}
