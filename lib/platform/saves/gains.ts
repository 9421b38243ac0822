import { openEnvelope, type SaveFormat } from './envelope';

interface GainRules<State> {
  readonly format: SaveFormat<State>;
  /** `own` with the gains of `other` added, less those of an earlier state that were `counted`. */
  add(own: State, other: State, counted: State | undefined): State;
  /** The gains of `own` with the run of `other`. */
  withRunOf(own: State, other: State): State;
}

/** The rules on stored text. Each gives undefined if a save cannot be read. */
export interface Gains {
  readonly slot: string;
  add(own: string, other: string, counted: string | undefined): string | undefined;
  withRunOf(own: string, other: string): string | undefined;
}

export function defineGains<State>({ format, add, withRunOf }: GainRules<State>): Gains {
  const open = (text: string) => openEnvelope(format, JSON.parse(text))?.state;

  function combine(own: string, other: string, rule: (own: State, other: State) => State) {
    const [first, second] = [open(own), open(other)];
    if (first === undefined || second === undefined) {
      return undefined;
    }
    const state = rule(first, second);
    return JSON.stringify({ format: format.version, savedAt: Date.now(), writer: 'server', state });
  }

  return {
    slot: format.slot,
    add: (own, other, counted) =>
      combine(own, other, (first, second) =>
        add(first, second, counted === undefined ? undefined : open(counted)),
      ),
    withRunOf: (own, other) => combine(own, other, withRunOf),
  };
}
