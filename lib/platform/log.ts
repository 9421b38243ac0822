import { sqlState, unwrapQueryError } from '@/db/errors';
import { optionalSetting } from './settings';

const LEVELS = ['info', 'warn', 'error', 'off'];

type Level = 'info' | 'warn' | 'error';
type Fields = Record<string, unknown>;

export type Log = (level: Level, event: string, fields?: Fields) => void;

export interface Fault {
  readonly event: string;
  readonly fields?: Fields;
}

/** Writes one JSON object per line, so that nobody's text can forge a second entry. */
export function createLog(requestId: string, faults: Fault[]): Log {
  return (level, event, fields) => {
    if (level !== 'info') {
      faults.push({ event, fields });
    }
    if (LEVELS.indexOf(level) >= LEVELS.indexOf(optionalSetting('LOG_LEVEL') ?? 'info')) {
      const time = new Date().toISOString();
      console[level](JSON.stringify({ time, level, event, requestId, ...fields }));
    }
  };
}

/** An error as log fields, without the query parameters that Drizzle puts in its messages. */
export function describeError(error: unknown): Fields {
  const cause = unwrapQueryError(error);
  if (!(cause instanceof Error)) {
    return { error: String(cause) };
  }
  return { error: cause.message, sqlState: sqlState(cause), stack: cause.stack };
}
