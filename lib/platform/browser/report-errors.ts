import { gameOfPath } from '../game-names';
import { client } from './api';

/** One fault in a game loop would otherwise be reported with every frame. */
const MAX_REPORTS = 3;

const reported = new Set<string>();

/** Tells the dashboard of an error that this page ran into. */
export function reportError(error: unknown): void {
  const message = String(error).slice(0, 500);
  if (reported.size < MAX_REPORTS && !reported.has(message)) {
    reported.add(message);
    client.post('/api/errors', {
      body: { game: gameOfPath(location.pathname), message },
      attempts: 1,
    });
  }
}

export function reportUncaughtErrors(signal: AbortSignal): void {
  addEventListener('error', ({ error }) => error && reportError(error), { signal });
  addEventListener('unhandledrejection', ({ reason }) => reportError(reason), { signal });
}
