import { type Refusal, refusals } from './refusal';

/** What an attempt returns when its commit found that another request came first. */
export const LOST_RACE = Symbol('lost race');

/** Also covers drawing a join code: with half of all codes taken, ten draws fail once in 1,000. */
const MAX_ATTEMPTS = 10;

/** Repeats a read-decide-commit attempt, so that each decision is made on the latest state. */
export async function retryLostRaces<T>(
  attempt: () => Promise<T | typeof LOST_RACE>,
): Promise<T | Refusal> {
  for (let count = 0; count < MAX_ATTEMPTS; count++) {
    const result = await attempt();
    if (result !== LOST_RACE) {
      return result;
    }
  }
  return refusals.conflict;
}
