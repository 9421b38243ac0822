import type { Browser } from '@playwright/test';
import type { Server } from '../support/server';

export interface Row {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly budget: string;
  readonly ok: boolean;
}

/** Measures one area once, on a running server. */
export type Area = (server: Server, browser: Browser) => Promise<Row[]>;

export function atMost(limit: number, name: string, value: number, unit: string): Row {
  return { name, value: rounded(value), unit, budget: `<= ${limit}`, ok: value <= limit };
}

export function atLeast(limit: number, name: string, value: number, unit: string): Row {
  return { name, value: rounded(value), unit, budget: `>= ${limit}`, ok: value >= limit };
}

/** A figure that explains another, and has no budget of its own. */
export function figure(name: string, value: number, unit: string): Row {
  return { name, value: rounded(value), unit, budget: 'none', ok: true };
}

/**
 * One row for each that the rounds share: that of the middle value. A budget of none at all, such
 * as of wrong answers, must hold in every round.
 */
export function medianRows(rounds: readonly (readonly Row[])[]): Row[] {
  const all = rounds.flat();
  return [...new Set(all.map(({ name }) => name))].flatMap((name) => {
    const rows = all.filter((row) => row.name === name).sort((a, b) => a.value - b.value);
    return rows.at(rows[0]?.budget === '<= 0' ? -1 : Math.floor(rows.length / 2)) ?? [];
  });
}

export function median(values: readonly number[]): number {
  return percentile(values, 50);
}

export function percentile(values: readonly number[], percent: number): number {
  const rank = Math.floor((values.length * percent) / 100);
  return values.toSorted((a, b) => a - b)[rank] ?? Number.NaN;
}

export async function millisecondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}
