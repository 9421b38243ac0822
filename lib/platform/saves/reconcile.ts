// The one rule by which two states of a slot become one. The server applies it to what it stores,
// and a browser to its copy, to show the changes that it has yet to send.
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { Save, SaveFormat } from './envelope';

/** All that has to be remembered of a state to tell later what has changed since. */
export interface Base {
  readonly format: number;
  /** A fingerprint of the run. */
  readonly run: string;
  readonly counters?: unknown;
}

export interface Outcome<State> {
  readonly kept: Save<State>;
  /** The side whose run had to give way. Its gains are in `kept`. */
  readonly loser?: Save<State>;
}

const NO_RUN = '';

export function fingerprint(value: unknown): string {
  return bytesToHex(sha256(JSON.stringify(value))).slice(0, 16);
}

/** `state` has been through `parse`, which puts its keys in one order. Undefined is an empty slot. */
export function baseOf<State>(format: SaveFormat<State>, state = format.initial): Base {
  return state === undefined
    ? { format: format.version, run: NO_RUN }
    : {
        format: format.version,
        run: runFingerprint(format, state),
        counters: format.countersOf?.(state),
      };
}

export function runFingerprint<State>(format: SaveFormat<State>, state: State): string {
  const run = format.runOf(state);
  return run ? fingerprint(run) : NO_RUN;
}

/** Adds to `theirs` what `mine` has changed since `base`. `inClash` wins if both changed the run. */
export function reconcile<State>(
  format: SaveFormat<State>,
  base: Base | undefined,
  { mine, theirs }: { readonly mine: Save<State>; readonly theirs: Save<State> | undefined },
  inClash: 'mine' | 'theirs' | 'later',
): Outcome<State> {
  if (!theirs) {
    return { kept: mine };
  }
  const counters = base?.counters ? format.parse(base.counters, base.format) : undefined;
  const join = (first: Save<State>, second: Save<State>) => {
    return { ...first, state: format.merge(counters, first.state, second.state) };
  };
  const [myRun, theirRun] = [mine, theirs].map(({ state }) => runFingerprint(format, state));

  if (myRun === theirRun) {
    // Nobody has played the run meanwhile, so its time and writer stay.
    return { kept: { ...theirs, state: join(mine, theirs).state } };
  }
  if (myRun === base?.run) {
    return { kept: join(theirs, mine) };
  }
  if (theirRun === base?.run || theirRun === NO_RUN) {
    return { kept: join(mine, theirs) };
  }
  if (myRun === NO_RUN) {
    return { kept: join(theirs, mine) };
  }
  const isMineKept = inClash === 'later' ? mine.savedAt >= theirs.savedAt : inClash === 'mine';
  const [winner, loser] = isMineKept ? [mine, theirs] : [theirs, mine];
  return { kept: join(winner, loser), loser };
}

/**
 * Puts a run that was set aside back into play. Its gains were counted when it lost, unless it
 * comes from a release that set whole saves aside.
 */
export function restoreRun<State>(
  format: SaveFormat<State>,
  { waiting, played }: { readonly waiting: State; readonly played: State },
  wasCounted: boolean,
): State {
  return format.merge(wasCounted ? waiting : undefined, waiting, played);
}
