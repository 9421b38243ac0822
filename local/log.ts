const LEVELS = ['info', 'warn', 'error', 'off'];

/** A line in the API's log format, for what happens outside any request. */
export function log(level: 'info' | 'error', event: string, fields?: object): void {
  if (LEVELS.indexOf(level) >= LEVELS.indexOf(process.env.LOG_LEVEL?.trim() || 'info')) {
    console[level](JSON.stringify({ time: new Date().toISOString(), level, event, ...fields }));
  }
}
