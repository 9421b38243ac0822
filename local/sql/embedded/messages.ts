import type { Query, QueryResult } from '../backend';

export interface Batch {
  readonly id: number;
  readonly queries: readonly Query[];
  readonly modes: string;
  /** On `monotonicMs`. Later, its caller has been told that it failed, so it must not begin. */
  readonly deadline: number;
}

export interface Refusal {
  readonly message: string;
  readonly severity?: string;
  readonly code?: string;
  readonly detail?: string;
  readonly constraint?: string;
}

export type Answer =
  | { readonly id: number; readonly results: QueryResult[] }
  | { readonly id: number; readonly refusal: Refusal };

export type ToWorker = Batch | 'close';

export type FromWorker =
  | { readonly kind: 'ready' }
  /** Sent at least once a second, as a sign of life. */
  | { readonly kind: 'answers'; readonly answers: readonly Answer[] }
  | { readonly kind: 'upkeep-failed' | 'stopped'; readonly reason: string };

/** The same in every thread, and untouched when the machine's clock is set. */
export function monotonicMs(): number {
  return Number(process.hrtime.bigint() / 1_000_000n);
}
