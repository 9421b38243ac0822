import { join } from 'node:path';
import { fingerprint } from '@/lib/platform/saves/reconcile';
import { projectRoot } from '../../local/project-root.mjs';

/** How one game's runs are made, and played again. */
export interface Recorder<Input> {
  readonly game: string;
  readonly rulesVersion: number;
  /** The earliest version whose runs must still end as they did, if not only today's. */
  readonly keepsRulesFrom?: number;
  inputs(): Input[];
  /** All that the rules decided in the run, as JSON. */
  play(input: Input, rulesVersion: number): unknown;
}

export function recordingPath(game: string, rulesVersion: number): string {
  return join(projectRoot, 'tests/rules/recorded', `${game}-${rulesVersion}.json`);
}

export function outcomeOf<Input>(recorder: Recorder<Input>, input: Input, rulesVersion: number) {
  return fingerprint(recorder.play(input, rulesVersion));
}
