import { commit, type Statement } from '@/db/commit';
import type { Caller } from './caller';
import { LOST_RACE, retryLostRaces } from './race';
import { Refusal } from './refusal';

/**
 * For a write whose answer is `{}`: commits what `plan` decides, once per `Idempotency-Key`, and
 * plans again after a lost race.
 */
export function writeOnce(caller: Caller, plan: () => Promise<Statement[] | Refusal>) {
  return retryLostRaces(async () => {
    await caller.read();
    const statements = caller.earlier ? [] : await plan();
    if (caller.earlier) {
      return {};
    }
    if (statements instanceof Refusal) {
      return statements;
    }
    return (await commit([...statements, ...caller.receipt()])) ? {} : LOST_RACE;
  });
}
