const FIRST_RUN_MS = 10 * 60 * 1000;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Calls the clean-up route daily, as Vercel's cron does. The route logs its own failures. */
export function startCron(origin: string, secret: string): { close(): void } {
  let timer = setTimeout(run, FIRST_RUN_MS);
  function run(): void {
    timer = setTimeout(run, DAY_MS);
    fetch(`${origin}/api/cron`, { headers: { authorization: `Bearer ${secret}` } }).catch(
      () => undefined,
    );
  }
  return { close: () => clearTimeout(timer) };
}
